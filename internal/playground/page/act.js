/** @import {Action} from "./api.js" */
import { post } from "./api.js";
import { showError } from "./dom.js";
import { openForm } from "./form.js";

/**
 * Does something as the player, shows a refusal or a form, and tells whether it went through.
 * @param {Action} action
 * @param {File[]} files
 */
export async function act(action, files = []) {
  showError("");
  const { refusal, form } = await post(action, files);
  if (refusal) showError(refusal);
  if (form) openForm(form, (fields, uploads) => post({ kind: "submit", name: form.id, fields }, uploads));
  return !refusal;
}
