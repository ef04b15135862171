// The playground's server, as one seat sees it. The types mirror views.go and actions.go.

/**
 * @typedef {{name: string, value: string | number}} Choice
 * @typedef {{type: number, name: string, description: string, required?: boolean, autocomplete?: boolean,
 *   choices?: Choice[]}} Option
 * @typedef {{type: number, name: string, description: string, options?: Option[]}} Command
 * @typedef {{label: string, value: string, description?: string, default?: boolean}} SelectOption
 * @typedef {{type: number, custom_id?: string, label?: string, description?: string, style?: number,
 *   disabled?: boolean, placeholder?: string, options?: SelectOption[], value?: string, required?: boolean,
 *   max_length?: number, components?: Component[], component?: Component}} Component
 * @typedef {{title?: string, description?: string, color?: number, fields?: {name: string, value: string}[],
 *   footer?: {text: string}}} Embed
 * @typedef {{id: string, name: string, size: number, alt: string, width: number, height: number,
 *   preview: string}} Attachment
 * @typedef {{id: string, authorId: string, time: number, content: string, embeds?: Embed[], rows?: Component[],
 *   files?: Attachment[], invocation?: {userId: string, command: string}, replyTo?: string, private: boolean,
 *   thinking: boolean, edited: boolean, forwarded: boolean, pingsYou: boolean}} Message
 * @typedef {{id: string, name: string}} Named
 * @typedef {{online: boolean, clockAhead: number, users: (Named & {nickname: string, bot: boolean})[], roles: Named[],
 *   channels: Named[], commands: Command[], examples: {title: string, line: string}[], messages: Message[],
 *   maxUpload: number}} View
 * @typedef {{kind: "say" | "slash" | "suggest" | "submit" | "apply" | "press" | "choose" | "forward" | "delete" |
 *   "rename" | "advance" | "restart", name?: string, text?: string, message?: string,
 *   fields?: Record<string, string>}} Action
 * @typedef {{id: string, title: string, components: Component[]}} Form
 * @typedef {{refusal?: string, form?: Form, choices?: Choice[]}} Outcome
 */

export const notRunning = "the playground is not running; start it again with “hintline playground”";

let seat = "";
/** @type {EventSource | undefined} */
let views;

/**
 * Moves to a seat, and reports its view at every change, or undefined while the server is away.
 * @param {string} player
 * @param {string} place
 * @param {(view: View | undefined) => void} report
 */
export function sit(player, place, report) {
  leave();
  seat = `/${player}/${place}`;
  views = new EventSource(`${seat}/views`);
  views.onmessage = (event) => report(JSON.parse(event.data));
  views.onerror = () => report(undefined);
}

/** @param {string} place to take the same player to */
export function goTo(place) {
  location.hash = `#${seat.split("/")[1]}/${place}`;
}

export function leave() {
  views?.close();
}

/** @param {Attachment} file */
export function addressOf(file) {
  return `${seat}/files/${file.id}`;
}

/**
 * @param {Action} action
 * @param {File[]} files
 * @returns {Promise<Outcome>}
 */
export async function post(action, files = []) {
  const body = new FormData();
  body.set("action", JSON.stringify(action));
  try {
    for (const file of files) body.append("file", file);
    const response = await fetch(`${seat}/actions`, { method: "POST", body });
    return response.ok ? await response.json() : { refusal: (await response.text()).trim() };
  } catch {
    return { refusal: files.length > 0 ? `a file could not be read, or ${notRunning}` : notRunning };
  }
}
