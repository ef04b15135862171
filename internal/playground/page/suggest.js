// Works out what could come next in a typed line.

/** @import {Choice, View} from "./api.js" */
/** @import {Slash, Value} from "./command.js" */
import { post } from "./api.js";
import { choicesOf, fieldsOf, findChoice, isSwitch, parse, slashes, takesFile } from "./command.js";

/**
 * @typedef {object} Suggestion
 * @property {string} label
 * @property {string} detail
 * @property {string} line the text before the caret, once this is picked
 * @property {boolean} [needed] the line cannot be sent as it is, so Enter picks this
 * @property {boolean} [file] picking it asks for a file
 */

/**
 * @param {string} line the text before the caret
 * @param {View} view
 * @returns {Promise<Suggestion[]>}
 */
export async function suggest(line, view) {
  const [, before, name] = /^(|[^/].*\s)(@\w*)$/s.exec(line) ?? [];
  if (name && "@hintline".startsWith(name.toLowerCase())) {
    return [
      {
        label: "@Hintline",
        detail: "Ask the bot in this channel",
        line: `${before}@Hintline `,
        needed: name.length < 9,
      },
    ];
  }
  if (!line.startsWith("/") || line.endsWith("\n")) return [];
  const parsed = parse(line, view);
  if (!parsed || line.length === parsed.slash.path.length + 1) {
    const typed = line.slice(1).toLowerCase();
    return slashes(view)
      .filter(({ path }) => path.includes(typed))
      .sort((a, b) => a.path.indexOf(typed) - b.path.indexOf(typed))
      .map(({ path, description }) => ({ label: `/${path}`, detail: description, line: `/${path} `, needed: !parsed }));
  }
  const { slash, values } = parsed;
  return [...(await valuesFor(line, slash, values, view)), ...optionsFor(line, slash, values)];
}

/**
 * @param {string} line
 * @param {Slash} slash
 * @param {Value[]} values
 * @returns {Suggestion[]}
 */
function optionsFor(line, slash, values) {
  const word = line.split(/\s/).at(-1) ?? "";
  const before = line.slice(0, line.length - word.length);
  // The word being typed may be an option's name, though it was read as a value.
  const given = values.filter(({ text }) => !word || text.trim() !== word).map(({ option }) => option);
  return slash.options
    .filter((option) => !given.includes(option) && option.name.startsWith(word.toLowerCase()))
    .map((option) => ({
      label: `${option.name}:`,
      detail: option.required ? `${option.description} (required)` : option.description,
      line: takesFile(option) ? before : `${before}${option.name}:${isSwitch(option) ? "true " : ""}`,
      file: takesFile(option),
    }));
}

/**
 * @param {string} line
 * @param {Slash} slash
 * @param {Value[]} values
 * @param {View} view
 * @returns {Promise<Suggestion[]>}
 */
async function valuesFor(line, slash, values, view) {
  const last = values.at(-1);
  if (!last?.option) return [];
  const { option, start, text } = last;
  const typed = text.trim();
  if (typed && line.endsWith(" ")) return []; // on to the next option
  const before = line.slice(0, start + text.length - text.trimStart().length);

  if (option.autocomplete) {
    const fields = { ...fieldsOf(values, view), [option.name]: typed };
    const { choices = [] } = await post({ kind: "suggest", name: slash.path, text: option.name, fields });
    return choices.map(({ name, value }) => ({ label: name, detail: "", line: `${before}${value} ` }));
  }
  const choices = choicesOf(option, view);
  const needed = !findChoice(choices, typed);
  return choices
    .filter((choice) => matches(choice, typed))
    .map(({ name }) => ({ label: name, detail: "", line: `${before}${name} `, needed }));
}

/**
 * @param {Choice} choice
 * @param {string} typed
 */
function matches({ name, value }, typed) {
  return name.toLowerCase().includes(typed.toLowerCase()) || String(value).startsWith(typed.toLowerCase());
}
