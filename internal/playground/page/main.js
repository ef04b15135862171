/** @import {View} from "./api.js" */
import { act } from "./act.js";
import { leave, notRunning, post, sit } from "./api.js";
import { composeIn, sendExample, switchDraft } from "./composer.js";
import { byId, make, showError } from "./dom.js";
import { openForm } from "./form.js";
import { follow, showMessages, showNewest } from "./log.js";
import { setClockAhead, timeElement } from "./time.js";

const seat = byId("seat", HTMLFormElement);
const status = byId("status", HTMLElement);
const clock = byId("clock", HTMLSelectElement);
const refusal = byId("refusal", HTMLElement);
const textInput = 4;

let nickname = "";
let examplesShown = "";

function takeSeat() {
  // The address holds the seat, so that a reload keeps it.
  const [, player = "1", place = "server"] = /^#([12])\/(server|dm)$/.exec(location.hash) ?? [];
  for (const input of seat.querySelectorAll("input")) input.checked = [player, place].includes(input.value);
  switchDraft(`${player}/${place}`);
  byId("about", HTMLElement).textContent =
    place === "dm"
      ? "In a DM, just paste a puzzle or drop its file: the bot tells which game it is. Commands work here too."
      : "This is the real bot, running on your machine. Pick an example, ask @Hintline in your own words, or type / to see every command.";
  sit(player, place, async (view) => {
    if (!view) return showError(notRunning, status);
    showError(view.online ? "" : "the bot is offline, and trying to reconnect", status);
    if (refusal.textContent?.includes(notRunning.slice(1))) showError("");
    showClock(view);
    nickname = view.users[Number(player) - 1].nickname;
    composeIn(view);
    showExamples(view);
    await showMessages(view);
    if (document.body.dataset.seat !== `${player}/${place}`) showNewest();
    document.body.dataset.seat = `${player}/${place}`;
  });
}

/** @param {View} view */
function showClock({ clockAhead }) {
  setClockAhead(clockAhead);
  const now = timeElement(Date.now() / 1000 + clockAhead, "f");
  byId("time", HTMLElement).replaceChildren(...(clockAhead > 0 ? ["Here it is ", now] : []));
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
clock.onchange = () => {
  void act(clock.value === "restart" ? { kind: "restart" } : { kind: "advance", text: clock.value });
  clock.selectedIndex = 0;
};
seat.onchange = () => {
  const picked = new FormData(seat);
  history.replaceState(null, "", `#${picked.get("player")}/${picked.get("place")}`);
  showError("");
  follow();
  takeSeat();
};
// A browser allows six connections to a host, so a hidden tab gives its own up.
document.onvisibilitychange = () => (document.hidden ? leave() : takeSeat());
window.onpageshow = takeSeat;
window.onhashchange = takeSeat;
