// The message box.

/** @import {View} from "./api.js" */
import { act } from "./act.js";
import { actionFor } from "./command.js";
import { byId, showError } from "./dom.js";
import { closeMenu, deselectMenu, handleMenuKey, openMenu } from "./menu.js";
import { suggest } from "./suggest.js";
import { askForFiles, setUploads, uploads } from "./uploads.js";

const form = byId("composer", HTMLFormElement);
const box = byId("line", HTMLTextAreaElement);

const replying = byId("replying", HTMLButtonElement);

/** @type {View | undefined} */
let view;

/**
 * Makes the next message a reply, or with no arguments an ordinary one again.
 * @param {string} [message] its ID
 * @param {string} [author]
 */
export function replyTo(message = "", author = "") {
  replying.value = message;
  replying.textContent = `Replying to ${author} ✕`;
  replying.hidden = !message;
  if (message) box.focus();
}
replying.onclick = () => replyTo();

// A command that is named in a message can be tapped.
document.addEventListener("click", ({ target }) => {
  if (target instanceof HTMLElement && target.matches("button.mention")) write(`${target.textContent} `);
});

/** @type {Map<string, {text: string, files: File[]}>} by seat */
const drafts = new Map();
let seat = "";

/**
 * Puts the draft away, and takes out another seat's.
 * @param {string} next
 */
export function switchDraft(next) {
  drafts.set(seat, { text: box.value, files: uploads });
  if (seat !== next) replyTo();
  seat = next;
  box.value = drafts.get(seat)?.text ?? "";
  setUploads(drafts.get(seat)?.files ?? []);
  fitHeight();
}

/** @param {View} latest */
export function composeIn(latest) {
  view = latest;
}

/**
 * Sends a line as if it had been typed. A draft and its files stay as they are, unless the line needs more.
 * @param {string} line
 */
export function sendExample(line) {
  if (!view) return;
  const read = actionFor(line, false, view);
  if ("action" in read) void act(read.action);
  else write(line + (read.next ?? ""));
}

async function send() {
  const line = box.value.trim();
  const files = uploads;
  if (!view || (!line && files.length === 0)) return;
  if (files.reduce((sum, { size }) => sum + size, 0) > view.maxUpload) {
    showError(`the files of one message may hold ${view.maxUpload / 2 ** 20} MiB in all`);
    return;
  }
  const read = actionFor(line, files.length > 0, view);
  if ("refusal" in read) {
    if (read.next) write(line + read.next);
    else closeMenu();
    showError(read.refusal);
    return;
  }
  const sender = seat;
  if (read.action.kind === "say") read.action.message = replying.value;
  replyTo();
  write("");
  setUploads([]);
  if ((await act(read.action, files)) || box.value || seat !== sender) return;
  box.value = line; // refused, so it comes back to be mended
  setUploads([...files, ...uploads]);
  fitHeight();
}

/**
 * @param {string} before the caret
 * @param {string} after
 */
function write(before, after = "") {
  box.value = before + after;
  box.focus();
  box.setSelectionRange(before.length, before.length);
  void edited();
}

function fitHeight() {
  box.style.height = "auto";
  box.style.height = `${box.scrollHeight}px`;
}

async function edited() {
  fitHeight();
  const { value, selectionEnd } = box;
  if (!view) return;
  deselectMenu();
  const suggestions = await suggest(value.slice(0, selectionEnd), view);
  if (box.value !== value || document.activeElement !== box) return; // the answer came too late
  openMenu(suggestions, ({ line, file }) => {
    write(line, value.slice(selectionEnd));
    if (file) askForFiles();
  });
}

form.onsubmit = (event) => {
  event.preventDefault();
  void send();
};
box.oninput = () => {
  showError("");
  void edited();
};
box.onblur = closeMenu;
box.onkeydown = (event) => {
  if (event.isComposing) return;
  if (handleMenuKey(event)) {
    event.preventDefault();
  } else if (event.key === "Enter" && !event.shiftKey) {
    event.preventDefault();
    form.requestSubmit();
  }
};
