/** @import {Action, Attachment, Embed, Message, View} from "./api.js" */
import { addressOf } from "./api.js";
import { replyTo } from "./composer.js";
import { actionButton, control, moreMenu } from "./controls.js";
import { make } from "./dom.js";
import { markdown, spoiler } from "./markdown.js";
import { timeElement } from "./time.js";

const messageCommand = 3;

/**
 * @param {Message} message
 * @param {View} view
 */
export function messageElement(message, view) {
  const seat = view.users.findIndex(({ id }) => id === message.authorId);
  const { name, bot } = view.users[seat];
  const avatar = bot
    ? make("img", { className: "avatar", src: "/page/icon.svg", alt: "" })
    : make("span", { className: `avatar player${seat + 1}`, ariaHidden: "true" }, `P${seat + 1}`);
  const badge = bot ? [make("span", { className: "badge" }, "APP")] : [];
  const byline = make("p", { className: "byline" }, make("bdi", {}, name), ...badge, timeElement(message.time, "t"));
  if (message.edited) byline.append(make("span", { className: "small" }, "(edited)"));

  /** @type {[string, Action][]} */
  const apps = view.commands
    .filter(({ type }) => type === messageCommand)
    .map(({ name }) => [name, { kind: "apply", name, message: message.id }]);
  byline.append(moreMenu([...(bot && !message.private ? apps : []), ...messageActions(message, name)]));

  const body = make("div", { className: "body" }, byline);
  if (message.thinking) body.append(make("p", { className: "thinking" }, `${name} is thinking…`));
  if (message.forwarded) body.append(make("p", { className: "small" }, "↱ Forwarded"));
  body.append(make("div", { className: "content" }, ...markdown(message.content, view)));
  body.append(...(message.files ?? []).map(attachment), ...(message.embeds ?? []).map((e) => embed(e, view)));
  for (const { components = [] } of message.rows ?? []) {
    body.append(make("div", { className: "row" }, ...components.map((declared) => control(declared, message.id))));
  }
  if (!bot) body.append(make("div", { className: "row apps" }, ...apps.map((app) => actionButton(...app))));
  if (message.private) body.append(make("p", { className: "small" }, "Only you can see this"));

  const article = make("article", {}, ...cause(message, view), avatar, body);
  article.classList.toggle("private", message.private);
  article.classList.toggle("pinged", message.pingsYou);
  article.classList.toggle("forwarded", message.forwarded);
  return article;
}

/**
 * @param {Message} message
 * @param {string} author
 * @returns {[string, Action | (() => void)][]}
 */
function messageActions({ id: message, private: isPrivate }, author) {
  if (isPrivate) return [["Dismiss", { kind: "delete", message }]];
  return [
    ["Reply", () => replyTo(message, author)],
    ["Forward to the DM", { kind: "forward", message, text: "dm" }],
    ["Forward to #general", { kind: "forward", message, text: "server" }],
    ["Delete", { kind: "delete", message }],
  ];
}

/**
 * Whether the message that this one answers has been deleted.
 * @param {Message} message
 * @param {View} view
 */
export function isOrphan(message, { messages }) {
  return Boolean(message.replyTo) && !messages.some(({ id }) => id === message.replyTo);
}

/**
 * @param {Embed} embed
 * @param {View} view
 */
function embed({ title, description = "", color, fields = [], footer }, view) {
  const card = make("div", { className: "embed content" });
  if (color) card.style.borderLeftColor = `#${color.toString(16).padStart(6, "0")}`;
  if (title) card.append(make("h3", {}, title));
  card.append(...markdown(description, view));
  for (const { name, value } of fields) card.append(make("h4", {}, name), ...markdown(value, view));
  if (footer) card.append(make("footer", { className: "small" }, footer.text));
  return card;
}

/**
 * The line above a reply, which says what it answers.
 * @param {Message} message
 * @param {View} view
 */
function cause(message, view) {
  if (isOrphan(message, view)) return [make("p", { className: "cause" }, "The original message was deleted")];
  const { invocation } = message;
  const { users, messages } = view;
  const answered = messages.find(({ id }) => id === message.replyTo);
  const user = users.find(({ id }) => id === (invocation?.userId ?? answered?.authorId));
  if (!user) return [];
  const what = invocation
    ? [" used ", make("span", { className: "mention" }, invocation.command || "a control")]
    : [": ", markdown(answered?.content || answered?.files?.[0].name || " ", view)[0].textContent ?? ""];
  return [make("p", { className: "cause" }, make("bdi", {}, user.name), ...what)];
}

/** @param {Attachment} file */
function attachment(file) {
  const href = addressOf(file);
  if (file.width > 0) {
    const picture = make("img", { src: href, alt: file.alt || file.name, width: file.width, height: file.height });
    const link = make("a", { className: "picture", href, target: "_blank" }, picture);
    return file.name.startsWith("SPOILER_") ? spoiler(link) : link;
  }
  const size = file.size < 1024 ? `${file.size} bytes` : `${Math.round(file.size / 1024)} KiB`;
  const link = make("a", { href, download: file.name }, file.name);
  const preview = file.preview ? [make("pre", {}, file.preview)] : [];
  return make("figure", {}, ...preview, make("figcaption", {}, link, make("span", { className: "small" }, size)));
}
