/** @import {Action, Component} from "./api.js" */
import { act } from "./act.js";
import { goTo } from "./api.js";
import { make } from "./dom.js";

export const selectType = 3;
const buttonClasses = ["", "primary", "", "success", "danger"]; // by Discord's style

/**
 * @param {Component} declared a button or a select
 * @param {string} message its message's ID
 */
export function control(declared, message) {
  const name = declared.custom_id;
  if (declared.type === selectType) {
    const menu = select(declared);
    menu.onchange = async () => {
      await actWhileBusy(menu, { kind: "choose", name, message, text: menu.value });
      menu.selectedIndex = [...menu.options].findLastIndex((option) => option.defaultSelected); // ready for another pick
    };
    return menu;
  }
  const button = actionButton(declared.label ?? "", { kind: "press", name, message });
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

/** @param {Component} declared */
export function select({ placeholder = "Make a selection", options = [], disabled = false }) {
  const prompt = make("option", { value: "", disabled: true, defaultSelected: true }, placeholder);
  const entries = options.map(({ label, description, value, default: defaultSelected = false }) =>
    make("option", { value, defaultSelected }, description ? `${label} — ${description}` : label),
  );
  return make("select", { ariaLabel: placeholder, disabled }, prompt, ...entries);
}

/**
 * A menu behind a sign, like the one that a long press opens in Discord.
 * @param {[label: string, action: Action | (() => void)][]} entries
 */
export function moreMenu(entries) {
  const options = entries.map(([label], i) => ({ label, value: String(i) }));
  const menu = select({ type: selectType, placeholder: "More", options });
  menu.onchange = async () => {
    const [, action] = entries[Number(menu.value)];
    menu.selectedIndex = 0;
    if (typeof action === "function") action();
    else if ((await act(action)) && action.kind === "forward") goTo(action.text ?? "");
  };
  return make("span", { className: "menu more" }, "⋯", menu);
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
