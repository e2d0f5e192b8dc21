// Making elements. Text is only ever set as text, so a name cannot become markup.

/** @import { Drawing, Parts, SvgShape } from "./messages.js" */
/** @typedef {{ [Name in keyof Parts]: (part: Required<Parts>[Name]) => unknown }} Painters */
/** @typedef {Record<string, string | number>} Attributes */

const SVG = "http://www.w3.org/2000/svg";

/** @type {Parts} The view as it now is. */
export const view = {};

/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
export const line = /** @type {HTMLInputElement} */ (byId("line"));
export const main = /** @type {HTMLElement} */ (document.querySelector("main"));

/**
 * @param {string} tag
 * @param {Attributes} attributes
 * @param {(Node | string)[]} children
 */
export function element(tag, attributes = {}, children = [], space = "http://www.w3.org/1999/xhtml") {
  const made = document.createElementNS(space, tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, String(value));
  made.append(...children);
  return made;
}

/**
 * @param {SvgShape | string} given
 * @returns {Node | string}
 */
export function shape(given) {
  return typeof given === "string" ? given : element(given[0], given[1], given[2].map(shape), SVG);
}

/**
 * A picture that only repeats what the words say.
 * @param {string} kind
 * @param {string} viewBox
 * @param {SvgShape[]} shapes
 */
export const picture = (kind, viewBox, shapes) => shape(["svg", { class: kind, viewBox, "aria-hidden": "true" }, shapes]);

/** @param {string} text French puts a space before some marks, which must not begin a line. */
export const unbroken = (text) => text.replace(/ (?=[?!:;»])/g, "\u00a0");

/** @param {Drawing | null} drawing */
export const sticker = (drawing) => (drawing ? [picture("sticker", `0 0 ${drawing.size.join(" ")}`, drawing.shapes)] : []);

/** @param {string} name Nothing, if there is no such icon. */
export function icon(name) {
  const box = document.getElementById(`icon-${name}`)?.getAttribute("viewBox")?.split(" ").slice(2);
  return box ? [picture("icon", `0 0 ${box.join(" ")}`, [["use", { href: `#icon-${name}` }, []]])] : [];
}

/**
 * @param {Painters} painters
 * @param {Parts} changes
 */
export function paint(painters, changes) {
  for (const [name, painter] of Object.entries(painters)) {
    if (name in changes) /** @type {(part: unknown) => void} */ (painter)(Reflect.get(changes, name));
  }
}
