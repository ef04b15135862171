// The list of suggestions above the message box. The focus never leaves the box.

/** @import {Suggestion} from "./suggest.js" */
import { byId, make } from "./dom.js";

const list = byId("suggestions", HTMLElement);
const box = byId("line", HTMLTextAreaElement);
let active = -1;

list.onmousedown = (event) => event.preventDefault();

/**
 * @param {Suggestion[]} suggestions
 * @param {(suggestion: Suggestion) => void} pick
 */
export function openMenu(suggestions, pick) {
  const entries = suggestions.map((suggestion, i) =>
    make(
      "div",
      { id: `suggestion${i}`, role: "option", onclick: () => pick(suggestion) },
      make("b", {}, suggestion.label),
      make("span", {}, suggestion.detail),
    ),
  );
  list.replaceChildren(...entries);
  list.hidden = entries.length === 0;
  list.scrollTop = 0;
  activate(suggestions.findIndex(({ needed }) => needed));
}

export function closeMenu() {
  list.hidden = true;
  deselectMenu();
}

/** Keeps Enter from picking an entry that was meant for older text. */
export function deselectMenu() {
  activate(-1);
}

/**
 * Acts on a key, and tells whether it was one of the menu's.
 * @param {KeyboardEvent} event
 */
export function handleMenuKey({ key, shiftKey }) {
  if (list.hidden || shiftKey) return false;
  const count = list.children.length;
  if (key === "ArrowDown") activate((active + 1) % count);
  else if (key === "ArrowUp") activate(active > 0 ? active - 1 : count - 1);
  else if (key === "Escape") closeMenu();
  else if (key === "Tab" || (key === "Enter" && active >= 0))
    byId(`suggestion${Math.max(active, 0)}`, HTMLElement).click();
  else return false;
  return true;
}

/** @param {number} index or -1 for none */
function activate(index) {
  active = index;
  for (const [i, entry] of [...list.children].entries()) entry.ariaSelected = String(i === index);
  const entry = list.children[index];
  entry?.scrollIntoView({ block: "nearest" });
  if (entry) box.setAttribute("aria-activedescendant", entry.id);
  else box.removeAttribute("aria-activedescendant");
}
