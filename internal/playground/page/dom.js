/**
 * Makes an element. A string among the children is always text, never markup.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {(Node | string)[]} children
 */
export function make(tag, properties = {}, ...children) {
  const element = document.createElement(tag);
  Object.assign(element, properties);
  element.append(...children);
  return element;
}

/**
 * Finds an element that index.html must hold.
 * @template {HTMLElement} Kind
 * @param {string} id
 * @param {new () => Kind} kind
 */
export function byId(id, kind) {
  const element = document.getElementById(id);
  if (!(element instanceof kind)) throw new Error(`the page has no ${kind.name} #${id}`);
  return element;
}

/**
 * Shows a reason as a sentence. An empty one clears the place.
 * @param {string} reason
 */
export function showError(reason, place = byId("refusal", HTMLElement)) {
  place.textContent = reason && `${reason[0].toUpperCase()}${reason.slice(1)}.`;
}
