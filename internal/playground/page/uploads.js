// The files that go with the next message. They come by drop, by paste or from the picker.

import { byId, make, showError } from "./dom.js";

const list = byId("uploads", HTMLElement);
const picker = byId("picker", HTMLInputElement);
const box = byId("line", HTMLTextAreaElement);

/** @type {File[]} */
export let uploads = [];

/** @param {File[]} files */
export function setUploads(files) {
  uploads = files;
  const entries = files.map((file) => {
    const onclick = () => change(files.filter((other) => other !== file));
    const remove = make("button", { type: "button", ariaLabel: `Remove ${file.name}`, onclick }, "×");
    return make("li", {}, make("bdi", {}, file.name), remove);
  });
  list.replaceChildren(...entries);
}

export function askForFiles() {
  picker.click();
}

/** @param {File[]} files */
function change(files) {
  setUploads(files);
  showError("");
  box.focus();
}

/**
 * @param {Event} event
 * @param {FileList | null | undefined} files
 */
function receive(event, files) {
  if (!files?.length) return;
  event.preventDefault();
  change([...uploads, ...files]);
}

byId("attach", HTMLButtonElement).onclick = askForFiles;
picker.onchange = (event) => {
  receive(event, picker.files);
  picker.value = ""; // or the same file could not be picked twice
};
box.onpaste = (event) => receive(event, event.clipboardData?.files);
document.ondragover = (event) => {
  if (!event.dataTransfer?.types.includes("Files")) return;
  event.preventDefault();
  document.body.classList.add("dropping");
};
document.ondragleave = () => document.body.classList.remove("dropping");
document.ondrop = (event) => {
  document.body.classList.remove("dropping");
  receive(event, event.dataTransfer?.files);
};
