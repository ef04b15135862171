/** @import {Component, Form, Outcome} from "./api.js" */
import { select, selectType } from "./controls.js";
import { make, showError } from "./dom.js";

const paragraphStyle = 2;
const fileUploadType = 19;

/**
 * Opens a modal form, which stays open with its text for as long as it is refused.
 * @param {Form} form
 * @param {(fields: Record<string, string>, files: File[]) => Promise<Outcome>} submit
 */
export function openForm({ title, components }, submit) {
  const refusal = make("p", { role: "alert" });
  const cancel = make("button", { type: "button" }, "Cancel");
  const send = make("button", { type: "submit", className: "primary" }, "Submit");
  const buttons = make("div", { className: "row" }, cancel, send);
  const form = make("form", {}, make("h2", {}, title), ...components.map(field), refusal, buttons);
  const dialog = make("dialog", { ariaLabel: title, onclose: () => dialog.remove() }, form);

  cancel.onclick = () => dialog.close();
  form.onsubmit = async (event) => {
    event.preventDefault();
    send.disabled = true;
    const filled = [...new FormData(form)];
    const outcome = await submit(
      Object.fromEntries(filled.flatMap(([name, value]) => (value instanceof File ? [] : [[name, value]]))),
      filled.flatMap(([, value]) => (value instanceof File && value.name ? [value] : [])),
    );
    send.disabled = false;
    if (outcome.refusal) showError(outcome.refusal, refusal);
    else dialog.close();
  };
  form.onkeydown = (event) => {
    if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) send.click();
  };
  document.body.append(dialog);
  dialog.showModal();
}

/** @param {Component} holder a label around one input, or a row around a text input */
function field(holder) {
  const declared = holder.component ?? holder.components?.[0] ?? holder;
  const input = inputFor(declared);
  input.name = declared.custom_id ?? "";
  input.required = declared.required ?? true;
  const description = holder.description ? [make("span", { className: "small" }, holder.description)] : [];
  return make("label", {}, make("b", {}, holder.label ?? declared.label ?? ""), ...description, input);
}

/** @param {Component} declared */
function inputFor(declared) {
  const { type, style, required, value = "", placeholder = "", max_length: maxLength = 4000 } = declared;
  if (type === fileUploadType) return make("input", { type: "file" });
  if (type === selectType) {
    const menu = select(declared);
    menu.options[0].disabled = required ?? true;
    return menu;
  }
  const text = { value, placeholder, maxLength, spellcheck: false, autocapitalize: "off" };
  return style === paragraphStyle ? make("textarea", { ...text, rows: 6, wrap: "off" }) : make("input", text);
}
