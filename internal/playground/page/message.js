/** @import {Attachment, Message, View} from "./api.js" */
import { addressOf } from "./api.js";
import { actionButton, control } from "./controls.js";
import { make } from "./dom.js";
import { markdown } from "./markdown.js";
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

  const body = make("div", { className: "body" }, byline);
  if (message.thinking) body.append(make("p", { className: "thinking" }, `${name} is thinking…`));
  body.append(make("div", { className: "content" }, ...markdown(message.content, view)));
  body.append(...(message.files ?? []).map(attachment));
  for (const { components = [] } of message.rows ?? []) {
    body.append(make("div", { className: "row" }, ...components.map((declared) => control(declared, message.id))));
  }
  if (!bot) {
    const commands = view.commands.filter(({ type }) => type === messageCommand);
    const buttons = commands.map(({ name }) => actionButton(name, { kind: "apply", name, message: message.id }));
    body.append(make("div", { className: "row apps" }, ...buttons));
  }
  if (message.private) body.append(make("p", { className: "small" }, "Only you can see this"));
  return make("article", { className: message.private ? "private" : "" }, ...cause(message, view), avatar, body);
}

/**
 * The line above a reply, which says what it answers.
 * @param {Message} message
 * @param {View} view
 */
function cause({ invocation, replyTo }, { users, messages }) {
  const answered = messages.find(({ id }) => id === replyTo);
  const user = users.find(({ id }) => id === (invocation?.userId ?? answered?.authorId));
  if (!user) return [];
  const what = invocation
    ? [" used ", make("span", { className: "mention" }, invocation.command || "a control")]
    : [`: ${answered?.content || answered?.files?.[0].name || ""}`];
  return [make("p", { className: "cause" }, make("bdi", {}, user.name), ...what)];
}

/** @param {Attachment} file */
function attachment(file) {
  const href = addressOf(file);
  if (file.width > 0) {
    const picture = make("img", { src: href, alt: file.alt || file.name, width: file.width, height: file.height });
    return make("a", { className: "picture", href, target: "_blank" }, picture);
  }
  const size = file.size < 1024 ? `${file.size} bytes` : `${Math.round(file.size / 1024)} KiB`;
  const link = make("a", { href, download: file.name }, file.name);
  const preview = file.preview ? [make("pre", {}, file.preview)] : [];
  return make("figure", {}, ...preview, make("figcaption", {}, link, make("span", { className: "small" }, size)));
}
