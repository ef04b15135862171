/** @import {View} from "./api.js" */
import { leave, notRunning, post, sit } from "./api.js";
import { composeIn, sendExample } from "./composer.js";
import { byId, make, showError } from "./dom.js";
import { openForm } from "./form.js";
import { follow, showMessages } from "./log.js";

const seat = byId("seat", HTMLFormElement);
const status = byId("status", HTMLElement);
const textInput = 4;

let nickname = "";
let examplesShown = "";

function takeSeat() {
  const picked = new FormData(seat);
  const player = String(picked.get("player"));
  const place = String(picked.get("place"));
  byId("about", HTMLElement).textContent =
    place === "dm"
      ? "In a DM, just paste a puzzle or drop its file: the bot tells which game it is. Commands work here too."
      : "This is the real bot, running on your machine. Pick an example, or type / to see every command.";
  sit(player, place, async (view) => {
    if (!view) return showError(notRunning, status);
    showError(view.online ? "" : "the bot is offline, and trying to reconnect", status);
    nickname = view.users[Number(player) - 1].nickname;
    composeIn(view);
    showExamples(view);
    await showMessages(view);
    document.body.dataset.seat = `${player}/${place}`; // for scripts that drive the page
  });
}

/** @param {View} view */
function showExamples({ examples }) {
  if (JSON.stringify(examples) === examplesShown) return;
  examplesShown = JSON.stringify(examples);
  /**
   * @param {string} line
   * @param {(Node | string)[]} label
   */
  const button = (line, ...label) => {
    const onclick = () => {
      follow();
      sendExample(line);
    };
    return make("button", { type: "button", title: line, onclick }, ...label);
  };
  byId("examples", HTMLElement).replaceChildren(
    ...examples.map(({ title, line }) => make("li", {}, button(line, make("b", {}, title), make("code", {}, line)))),
  );
  byId("shortcuts", HTMLElement).replaceChildren(...examples.map(({ title, line }) => button(line, title)));
}

byId("rename", HTMLButtonElement).onclick = () => {
  const label = "Your name in the server";
  const input = { type: textInput, custom_id: "name", label, value: nickname, required: false, max_length: 32 };
  openForm({ id: "", title: "Nickname", components: [input] }, ({ name }) => post({ kind: "rename", text: name }));
};
seat.onchange = () => {
  showError("");
  follow();
  takeSeat();
};
// A browser allows six connections to a host, so a hidden tab gives its own up.
document.onvisibilitychange = () => (document.hidden ? leave() : takeSeat());
// A browser restores the switches after a reload, but only by this event.
window.onpageshow = takeSeat;
