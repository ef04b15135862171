/** @import {Action, Component} from "./api.js" */
import { act } from "./act.js";
import { make } from "./dom.js";

const selectType = 3;
const buttonClasses = ["", "primary", "", "success", "danger"]; // by Discord's style

/**
 * @param {Component} declared a button or a select
 * @param {string} message its message's ID
 */
export function control(declared, message) {
  if (declared.type === selectType) return select(declared, message);
  const label = labelOf(declared);
  if (declared.url) {
    const href = /^https?:/.test(declared.url) ? declared.url : "";
    return make("a", { className: "button", href, target: "_blank", rel: "noreferrer" }, label);
  }
  const button = actionButton(label, { kind: "press", name: declared.custom_id, message });
  button.className = buttonClasses[declared.style ?? 0] ?? "";
  button.disabled = declared.disabled ?? false;
  return button;
}

/**
 * @param {string} label
 * @param {Action} action
 */
export function actionButton(label, action) {
  const button = make("button", { type: "button" }, label);
  button.onclick = () => actWhileBusy(button, action);
  return button;
}

/**
 * @param {Component} declared
 * @param {string} message
 */
function select({ custom_id: name, placeholder, options = [], max_values: most = 1, disabled = false }, message) {
  const prompt = placeholder ?? "Make a selection";
  const menu = make("select", { ariaLabel: prompt, multiple: most > 1, disabled });
  if (!menu.multiple) menu.append(make("option", { disabled: true, selected: true }, prompt));
  for (const option of options) {
    menu.append(make("option", { value: option.value, selected: option.default ?? false }, labelOf(option)));
  }
  menu.onchange = () =>
    actWhileBusy(menu, {
      kind: "choose",
      name,
      message,
      values: Array.from(menu.selectedOptions, ({ value }) => value),
    });
  return menu;
}

/** @param {{label?: string, emoji?: {name?: string}}} declared */
function labelOf({ label, emoji }) {
  return [emoji?.name, label].filter(Boolean).join(" ");
}

/**
 * Marks a control as busy. Disabling it would drop the keyboard's focus.
 * @param {HTMLElement} element
 * @param {Action} action
 */
async function actWhileBusy(element, action) {
  if (element.ariaBusy) return;
  element.ariaBusy = "true";
  await act(action);
  element.ariaBusy = null;
}
