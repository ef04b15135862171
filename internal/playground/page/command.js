// Reads a typed line such as "/icemaze preset:mahogany gym private:true".

/** @import {Action, Choice, Option, View} from "./api.js" */

/**
 * @typedef {{path: string, description: string, options: Option[]}} Slash a slash command
 * @typedef {{option: Option | undefined, start: number, text: string}} Value typed text, and the option that it fills
 */

const slashCommand = 1;
const types = { integer: 4, boolean: 5, user: 6, channel: 7, role: 8, file: 11 };

/**
 * @param {View} view
 * @returns {Slash[]}
 */
export function slashes(view) {
  return view.commands
    .filter(({ type }) => type === slashCommand)
    .map(({ name, description, options = [] }) => ({ path: name, description, options }));
}

/** @param {Option} option */
export function isSwitch(option) {
  return option.type === types.boolean;
}

/** @param {Option} option */
export function takesFile(option) {
  return option.type === types.file;
}

/**
 * The values that an option is limited to, if it is.
 * @param {Option} option
 * @param {View} view
 * @returns {Choice[]}
 */
export function choicesOf(option, view) {
  switch (option.type) {
    case types.boolean:
      return ["true", "false"].map((value) => ({ name: value, value }));
    case types.user:
      return view.users.map(({ id, name }) => ({ name: `@${name}`, value: id }));
    case types.role:
      return view.roles.map(({ id, name }) => ({ name: `@${name}`, value: id }));
    case types.channel:
      return view.channels.map(({ id, name }) => ({ name: `#${name}`, value: id }));
    default:
      return option.choices ?? [];
  }
}

/**
 * @param {Choice[]} choices
 * @param {string} typed a choice's name or value
 */
export function findChoice(choices, typed) {
  const bare = (/** @type {string | number} */ text) => String(text).trim().replace(/^[@#]/, "").toLowerCase();
  return choices.find(({ name, value }) => bare(name) === bare(typed) || bare(value) === bare(typed));
}

/**
 * @param {string} line
 * @param {View} view
 * @returns {{slash: Slash, values: Value[]} | undefined} the values in the order typed
 */
export function parse(line, view) {
  const spaced = `${line.replace(/\s/g, " ").toLowerCase()} `;
  const slash = slashes(view).find(({ path }) => spaced.startsWith(`/${path} `));
  if (!slash) return undefined;

  /** @type {Value[]} */
  const values = [];
  const free = () => slash.options.filter((option) => !values.some((value) => value.option === option));
  /** @type {Option | undefined} */
  let option;
  let start = slash.path.length + 1;
  /** @param {number} end */
  const close = (end) => {
    const text = line.slice(start, end);
    const own = option && takesOneWord(option) ? (/^\s*\S+(?=\s+\S)/.exec(text)?.[0] ?? text) : text;
    if (option || own.trim()) values.push({ option, start, text: own });
    if (own !== text) values.push({ option: undefined, start: start + own.length, text: text.slice(own.length) });
  };
  for (const match of line.matchAll(/(?<=\s)([\w-]+):/g)) {
    const named = free().find((other) => other !== option && other.name === match[1].toLowerCase());
    if (!named) continue; // puzzles have colons too
    close(match.index);
    option = named;
    start = match.index + match[0].length;
  }
  close(line.length);

  const unnamed = values.find((value) => !value.option);
  if (unnamed) {
    const open = free().filter((option) => !takesFile(option));
    const first = open.find((other) => other === slash.options[0] && !other.choices && !takesOneWord(other));
    const chosen = open.find(({ choices = [] }) => findChoice(choices, unnamed.text));
    unnamed.option =
      open.find(({ required }) => required) ?? open.find(({ name }) => name === "map") ?? first ?? chosen;
  }
  return { slash, values };
}

/**
 * A number or a switch ends at a space, so the puzzle may follow it.
 * @param {Option} option
 */
function takesOneWord({ type, choices }) {
  return !choices && [types.integer, types.boolean].includes(type);
}

/**
 * The options as the server takes them.
 * @param {Value[]} values
 * @param {View} view
 */
export function fieldsOf(values, view) {
  /** @type {Record<string, string>} */
  const fields = {};
  for (const { option, text } of values) {
    if (!option || takesFile(option) || !text.trim()) continue;
    fields[option.name] = String(findChoice(choicesOf(option, view), text)?.value ?? text.trim());
  }
  return fields;
}

/**
 * Turns a line into an action, or says what is wrong with it and perhaps what to type next.
 * @param {string} line
 * @param {boolean} hasFiles
 * @param {View} view
 * @returns {{action: Action} | {refusal: string, next?: string}}
 */
export function actionFor(line, hasFiles, view) {
  if (!line.startsWith("/")) return { action: { kind: "say", text: line } };
  const parsed = parse(line, view);
  if (!parsed) return { refusal: `there is no command ${line.split(/\s/)[0]} here; type / to see them all` };
  const { slash, values } = parsed;
  const stray = values.find(({ option }) => !option);
  if (stray) return { refusal: `no option of /${slash.path} takes “${stray.text.trim()}”; write it as name:value` };
  const empty = values.find(({ option, text }) => option && !takesFile(option) && !text.trim());
  if (empty) return { refusal: `“${empty.option?.name}” needs a value` };

  const fields = fieldsOf(values, view);
  const missing = slash.options.find((o) => o.required && (takesFile(o) ? !hasFiles : !(o.name in fields)));
  if (!missing) return { action: { kind: "slash", name: slash.path, fields } };
  if (takesFile(missing)) return { refusal: `/${slash.path} needs a file: drop one here, paste it, or press +` };
  return { refusal: `/${slash.path} needs “${missing.name}”`, next: ` ${missing.name}:` };
}
