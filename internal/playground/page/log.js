// The list of messages. It redraws only those that changed, and keeps the reader's place.

/** @import {Message, View} from "./api.js" */
import { byId } from "./dom.js";
import { isOrphan, messageElement } from "./message.js";

/** @typedef {{source: string, message: Message, element: HTMLElement}} Entry */

const scroller = byId("scroller", HTMLElement);
const log = byId("messages", HTMLElement);
const controls = ".row > *";

/** @type {Map<string, Entry>} by the message's ID */
let shown = new Map();
/** @type {View | undefined} */
let latest;
let following = true; // the player awaits an answer, wherever they have scrolled to
let height = 0; // the scroller's, when last measured

// A growing message box or a phone's keyboard must not cover the last message.
new ResizeObserver(() => {
  if (wasAtEnd()) scrollToEnd();
  height = scroller.clientHeight;
}).observe(scroller);

function wasAtEnd() {
  return shown.size > 0 && scroller.scrollHeight - scroller.scrollTop - height < 8;
}

/** Stops short where going on would hide the last message's headline. */
function scrollToEnd() {
  const last = log.lastElementChild;
  if (last && topOf(last) > -1) last.scrollIntoView({ block: "start" });
  else scroller.scrollTop = scroller.scrollHeight;
}

/** @param {Element} element */
function topOf(element) {
  return element.getBoundingClientRect().top - scroller.getBoundingClientRect().top;
}

document.addEventListener("submit", follow);
log.addEventListener("click", follow);
log.addEventListener("change", follow);

export function follow() {
  following = true;
}

/** @param {View} view */
export async function showMessages(view) {
  latest = view;
  /** @type {Map<string, Entry>} */
  const next = new Map();
  for (const message of view.messages) {
    const source = JSON.stringify([message, view.users, view.commands.length, isOrphan(message, view)]);
    const old = shown.get(message.id);
    if (old?.source === source) next.set(message.id, old);
    else next.set(message.id, { source, message, element: messageElement(message, view) });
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
  /** @type {HTMLElement | undefined} */
  let previous;
  let edited = false;
  for (const [id, { element }] of shown) {
    if (!next.has(id)) element.remove();
  }
  for (const [id, entry] of next) {
    const old = shown.get(id);
    if (!old && previous) previous.after(entry.element);
    else if (!old) log.prepend(entry.element);
    else if (old !== entry) edited = replace(old, entry) || edited;
    if (!old || (old !== entry && old.message.thinking)) arrived = entry;
    previous = entry.element;
  }
  shown = next;
  document.body.classList.toggle("chatting", next.size > 0);
  height = scroller.clientHeight;

  if (next.size === 0) {
    scroller.scrollTop = 0;
  } else if (arrived && (following || atEnd)) {
    // The answer leads a reply, so a tall one is shown from its top.
    arrived.element.scrollIntoView({ block: "start" });
    following = arrived.message.thinking || arrived.message.authorId !== latest?.users.at(-1)?.id;
  } else if (atEnd && !edited) {
    scrollToEnd();
  }
}

/** Shows the newest message from its top, as on entering a place. */
export function showNewest() {
  log.lastElementChild?.scrollIntoView({ block: "start" });
}

/**
 * Swaps a message, and tells whether one of its controls was in use. If so, the controls
 * stay under the finger, unless that would hide a new headline.
 * @param {Entry} old
 * @param {Entry} entry
 */
function replace(old, { element, message }) {
  const used = [...old.element.querySelectorAll(controls)].findIndex((c) => c.matches(":focus, [aria-busy]"));
  const bottom = old.element.getBoundingClientRect().bottom;
  old.element.replaceWith(element);
  if (used < 0) return false;
  scroller.scrollTop += element.getBoundingClientRect().bottom - bottom;
  if (topOf(element) < 0 && headline(message) !== headline(old.message)) element.scrollIntoView({ block: "start" });
  const all = [...element.querySelectorAll(controls)];
  const successor = [all[used], ...all].find((control) => control?.matches(":not(:disabled)"));
  if (successor instanceof HTMLElement) successor.focus({ preventScroll: true });
  return true;
}

/** @param {Message} message */
function headline({ content, embeds }) {
  return content.split("\n")[0] || embeds?.[0].title;
}
