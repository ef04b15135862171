// The list of messages. It redraws only those that changed, and keeps the reader's place.

/** @import {View} from "./api.js" */
import { byId } from "./dom.js";
import { messageElement } from "./message.js";

/** @typedef {{source: string, thinking: boolean, element: HTMLElement}} Entry */

const scroller = byId("scroller", HTMLElement);
const log = byId("messages", HTMLElement);
const controls = ".row > *";

/** @type {Map<string, Entry>} by the message's ID */
let shown = new Map();
/** @type {View | undefined} */
let latest;
let following = true;
let height = 0; // the scroller's, when last measured

// A growing message box or a phone's keyboard must not cover the last message.
new ResizeObserver(() => {
  if (wasAtEnd()) scroller.scrollTop = scroller.scrollHeight;
  height = scroller.clientHeight;
}).observe(scroller);

function wasAtEnd() {
  return shown.size > 0 && scroller.scrollHeight - scroller.scrollTop - height < 8;
}

// Whoever has just acted wants to see the answer, wherever they had scrolled to.
document.addEventListener("submit", follow);
log.addEventListener("click", follow);

export function follow() {
  following = true;
}

/** @param {View} view */
export async function showMessages(view) {
  latest = view;
  /** @type {Map<string, Entry>} */
  const next = new Map();
  for (const message of view.messages) {
    const source = JSON.stringify([message, view.users, view.commands.length]);
    const old = shown.get(message.id);
    if (old?.source === source) next.set(message.id, old);
    else next.set(message.id, { source, thinking: message.thinking, element: messageElement(message, view) });
  }
  // An old picture stays until its successor can be painted.
  const fresh = [...next.values()].filter(({ element }) => !element.isConnected);
  const pictures = fresh.flatMap(({ element }) => [...element.querySelectorAll("img")]);
  await Promise.allSettled(pictures.map((picture) => picture.decode()));
  if (latest === view) swapIn(next);
}

/** @param {Map<string, Entry>} next */
function swapIn(next) {
  const atEnd = wasAtEnd();
  /** @type {Entry | undefined} */
  let arrived;
  for (const [id, { element }] of shown) {
    if (!next.has(id)) element.remove();
  }
  for (const [id, entry] of next) {
    const old = shown.get(id);
    if (old === entry) continue;
    if (old) replace(old.element, entry.element);
    else log.append(entry.element);
    if (!old || old.thinking) arrived = entry;
  }
  shown = next;
  document.body.classList.toggle("chatting", next.size > 0);
  height = scroller.clientHeight;

  if (next.size === 0) {
    scroller.scrollTop = 0;
  } else if (arrived && (following || atEnd)) {
    // The answer leads a reply, so a tall one is shown from its top.
    arrived.element.scrollIntoView({ block: "start" });
    following = arrived.thinking;
  } else if (atEnd) {
    scroller.scrollTop = scroller.scrollHeight;
  }
}

/**
 * Swaps a message. If one of its controls was in use, the focus and the controls stay where they were.
 * @param {HTMLElement} old
 * @param {HTMLElement} element
 */
function replace(old, element) {
  const focused = [...old.querySelectorAll(controls)].findIndex((control) => control.matches(":focus"));
  const bottom = old.getBoundingClientRect().bottom;
  old.replaceWith(element);
  if (focused < 0) return;
  scroller.scrollTop += element.getBoundingClientRect().bottom - bottom;
  const all = [...element.querySelectorAll(controls)];
  const successor = [all[focused], ...all].find((control) => control?.matches(":not(:disabled)"));
  if (successor instanceof HTMLElement) successor.focus({ preventScroll: true });
}
