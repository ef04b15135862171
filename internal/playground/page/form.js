/** @import {Component, Form, Outcome} from "./api.js" */
import { make, showError } from "./dom.js";

const paragraphStyle = 2;

/**
 * Opens a modal form, which stays open with its text for as long as it is refused.
 * @param {Form} form
 * @param {(fields: Record<string, string>) => Promise<Outcome>} submit
 */
export function openForm({ title, components }, submit) {
  const fields = components.map(field);
  const refusal = make("p", { role: "alert" });
  const cancel = make("button", { type: "button" }, "Cancel");
  const send = make("button", { type: "submit", className: "primary" }, "Submit");
  const buttons = make("div", { className: "row" }, cancel, send);
  const form = make("form", {}, make("h2", {}, title), ...fields.map(({ label }) => label), refusal, buttons);
  const dialog = make("dialog", { ariaLabel: title, onclose: () => dialog.remove() }, form);

  cancel.onclick = () => dialog.close();
  form.onsubmit = async (event) => {
    event.preventDefault();
    send.disabled = true;
    const outcome = await submit(Object.fromEntries(fields.map(({ input }) => [input.name, input.value])));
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

/** @param {Component} holder a row or a label, around one text input */
function field(holder) {
  const declared = holder.component ?? holder.components?.[0] ?? holder;
  const input = declared.style === paragraphStyle ? make("textarea", { rows: 8, wrap: "off" }) : make("input");
  input.name = declared.custom_id ?? "";
  input.value = declared.value ?? "";
  input.placeholder = declared.placeholder ?? "";
  input.required = declared.required ?? true;
  input.spellcheck = false;
  if (declared.max_length) input.maxLength = declared.max_length;
  return { input, label: make("label", {}, holder.label ?? declared.label ?? "", input) };
}
