import { make } from "./dom.js";

/** @type {Record<string, Intl.DateTimeFormatOptions>} Discord's styles, but for the relative R */
const styles = {
  t: { timeStyle: "short" },
  T: { timeStyle: "medium" },
  d: { dateStyle: "short" },
  D: { dateStyle: "long" },
  f: { dateStyle: "long", timeStyle: "short" },
  F: { dateStyle: "full", timeStyle: "short" },
};

/** @type {[Intl.RelativeTimeFormatUnit, number][]} */
const units = [
  ["year", 365 * 86400],
  ["month", 30 * 86400],
  ["day", 86400],
  ["hour", 3600],
  ["minute", 60],
];

let clockAhead = 0;

/** @param {number} seconds by which the playground's clock is ahead of the browser's */
export function setClockAhead(seconds) {
  clockAhead = seconds;
}

/**
 * @param {number} seconds since 1970
 * @param {string} style
 */
export function timeElement(seconds, style) {
  const date = new Date(seconds * 1000);
  const properties = { dateTime: date.toISOString(), title: date.toLocaleString(undefined, styles.F) };
  return style === "R"
    ? make("time", { ...properties, className: "relative", ariaLive: "off" }, fromNow(date))
    : make("time", properties, date.toLocaleString(undefined, styles[style]));
}

/** @param {Date} date */
function fromNow(date) {
  const seconds = (date.getTime() - Date.now()) / 1000 - clockAhead;
  const [unit, length] = units.find(([, length]) => Math.abs(seconds) >= length) ?? ["second", 1];
  return new Intl.RelativeTimeFormat("en").format(Math.round(seconds / length), unit);
}

setInterval(() => {
  for (const time of document.querySelectorAll("time")) {
    const text = time.className === "relative" && fromNow(new Date(time.dateTime));
    if (text && text !== time.textContent) time.textContent = text;
  }
}, 1000);
