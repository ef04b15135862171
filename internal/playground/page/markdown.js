// Discord's markdown, as far as the bot's replies use it. Whatever matches no rule stays text.

/** @import {View} from "./api.js" */
import { make } from "./dom.js";
import { timeElement } from "./time.js";

/** @typedef {Pick<View, "users" | "roles" | "channels">} Names */

/** @type {[RegExp, (match: string[], names: Names) => Node | string][]} tried in order, at each position */
const spans = [
  [/\\([^\p{L}\p{N}\s])/uy, ([, escaped]) => escaped],
  [/(``?)(?!`)(.+?)\1/y, ([, , code]) => make("code", {}, code)],
  [/\*\*((?:\\.|[^\\])+?)\*\*(?!\*)/y, ([, text], names) => make("strong", {}, ...inline(text, names))],
  [/\*(?=[^\s*])((?:\\.|[^\\*])+)(?<!\s)\*/y, ([, text], names) => make("em", {}, ...inline(text, names))],
  [/(?<!\w)_((?:\\.|[^\\_])+)_(?!\w)/y, ([, text], names) => make("em", {}, ...inline(text, names))],
  [/~~((?:\\.|[^\\])+?)~~/y, ([, text], names) => make("s", {}, ...inline(text, names))],
  [/\|\|((?:\\.|[^\\])+?)\|\|/y, ([, text], names) => spoiler(...inline(text, names))],
  [/<(\/[\w-]+):\d+>/y, ([, command]) => make("button", { type: "button", className: "mention" }, command)],
  [/<t:(-?\d{1,12})(?::([tTdDfFR]))?>/y, ([, seconds, style]) => timeElement(Number(seconds), style ?? "f")],
  [/<#(\d+)>/y, ([, id], names) => mention("#", id, names.channels)],
  [/<@(\d+)>/y, ([, id], names) => mention("@", id, names.users)],
  [/<@&(\d+)>/y, ([, id], names) => mention("@", id, names.roles)],
];

/**
 * @param {string} text
 * @param {Names} names
 * @returns {HTMLElement[]}
 */
export function markdown(text, names) {
  // Splitting on a capture leaves the fenced parts at the odd places.
  return text.split(/\n?```(?:[a-z]*\n)?([\s\S]+?)\n?```\n?/).flatMap((part, i) => {
    if (i % 2 === 1) return [make("pre", {}, part)];
    return part === "" ? [] : blocks(part, names);
  });
}

/**
 * @param {string} text
 * @param {Names} names
 */
function blocks(text, names) {
  /** @type {HTMLElement[]} */
  const made = [];
  /** @param {"ul" | "blockquote"} tag neighbouring lines share one */
  const group = (tag) => {
    if (made.at(-1)?.localName !== tag) made.push(make(tag));
    return made[made.length - 1];
  };
  for (const line of text.split("\n")) {
    const marker = /^(?:-#|-|>|#{1,3}) /.exec(line)?.[0] ?? "";
    const content = inline(line.slice(marker.length), names);
    if (marker === "- ") group("ul").append(make("li", {}, ...content));
    else if (marker === "> ") group("blockquote").append(make("p", {}, ...content));
    else if (marker === "-# ") made.push(make("p", { className: "small" }, ...content));
    else made.push(make(marker ? "h3" : "p", {}, ...content));
  }
  return made;
}

/**
 * @param {string} text
 * @param {Names} names
 */
function inline(text, names) {
  /** @type {(Node | string)[]} */
  const nodes = [];
  let plainFrom = 0;
  for (let at = 0; at < text.length; at++) {
    for (const [pattern, render] of spans) {
      pattern.lastIndex = at;
      const match = pattern.exec(text);
      if (match?.index !== at) continue;
      nodes.push(text.slice(plainFrom, at), render(match, names));
      plainFrom = at + match[0].length;
      at = plainFrom - 1;
      break;
    }
  }
  return [...nodes, text.slice(plainFrom)].filter((node) => node !== "");
}

/**
 * @param {string} sign
 * @param {string} id
 * @param {{id: string, name: string}[]} known
 */
function mention(sign, id, known) {
  return make("bdi", { className: "mention" }, sign + (known.find((entry) => entry.id === id)?.name ?? "unknown"));
}

/**
 * Hides something until it is tapped.
 * @param {(Node | string)[]} content
 */
export function spoiler(...content) {
  const cover = make("span", { className: "spoiler", role: "button", tabIndex: 0 }, make("span", {}, ...content));
  cover.onclick = () => cover.replaceWith(...content);
  cover.onkeydown = ({ key }) => (key === "Enter" ? cover.click() : undefined);
  return cover;
}
