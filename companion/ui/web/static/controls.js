// Draws the pad, and the entries: buttons, checkboxes, fields and moves.

import { byId, element, icon, picture, sticker, unbroken, view } from "./dom.js";

/** @import { Entry, Key } from "./messages.js" */

export const list = byId("list");

/** @param {Key} key */
function padKey({ name, label, adds, picture: drawing }) {
  const isDigit = /^\d$/.test(label);
  const attributes = { type: "button", name, class: `${isDigit ? "digit" : ""} ${adds ? "adds" : ""}` };
  return element("button", attributes, [...sticker(drawing), ...icon(name), element("span", {}, [label])]);
}

/**
 * @param {Entry} entry
 * @param {number} index
 */
function control(entry, index) {
  const { label, language: lang, mark, choices, tile } = entry;
  const text = element("span", { lang }, [unbroken(label)]);
  if (mark) {
    const box = element("input", { type: "checkbox", "data-entry": index, "aria-label": `${label}, ${mark}` });
    return element("label", { class: "tick" }, [box, text, element("em", { "aria-hidden": "true" }, [mark])]);
  }
  if (choices) return field(label, choices, index);
  const button = { type: "button", value: index, "data-entry": index };
  if (tile) {
    const [sign, distance, price, , risky] = tile;
    const top = element("b", {}, [picture("sign", "-25 -25 50 50", sign), distance]);
    const face = element("span", { "aria-hidden": "true" }, [top, element("small", {}, [price, risky ? " !" : ""])]);
    return element("button", { ...button, class: "tile" }, [face, element("span", { class: "unseen" }, [label])]);
  }
  const numbered = view.game || view.screen === "text" || view.screen === "welcome" ? [] : [element("i", {}, [String(index + 1)]), " "];
  return element("button", button, [...numbered, ...icon(entry.icon), text]);
}

/**
 * Radio buttons, or for a number two steppers. Each tap is spoken, which a `select` would not be.
 * @param {string} name
 * @param {string[]} choices
 * @param {number} index
 */
function field(name, choices, index) {
  /** @type {(stride: number, sign: string, label?: string) => Element} */
  const stepper = (stride, sign, label) =>
    element("button", { type: "button", class: "adds", "data-stride": stride, "aria-label": `${name}: ${label}` }, [sign]);
  const controls = choices.every((choice) => /^\d+$/.test(choice))
    ? [stepper(-1, "−", view.labels?.fewer), element("strong"), stepper(1, "+", view.labels?.more)]
    : choices.map((choice, value) => {
        const radio = element("input", { type: "radio", name: `field-${index}`, "data-choice": value });
        return element("label", { class: "tick" }, [radio, element("span", {}, [choice])]);
      });
  const legend = element("legend", {}, [element("i", {}, [String(index + 1)]), " ", name]);
  return element("fieldset", { "data-entry": index, tabindex: -1 }, [legend, element("div", {}, controls)]);
}

/** In place, so that neither the focus nor the scrolling is lost. */
function showValues() {
  for (const [index, item] of [...list.children].entries()) {
    const value = view.values?.[index] ?? 0;
    for (const [n, input] of item.querySelectorAll("input").entries()) {
      input.checked = input.type === "radio" ? n === value : Boolean(value);
    }
    item.querySelector("strong")?.replaceChildren(view.entries?.[index].choices?.[value] ?? "");
  }
}

/** @param {number | null | undefined} index */
export const entryAt = (index) => /** @type {HTMLElement | null} */ (list.querySelector(`[data-entry="${index}"]`));

/** @param {import("./messages.js").Parts} changes */
export function drawControls(changes) {
  const inGame = Boolean(view.game);
  if (changes.pad) byId("pad").replaceChildren(...changes.pad.map(padKey));
  if (changes.pad || changes.idle) {
    for (const key of byId("pad").querySelectorAll("button")) {
      key.classList.toggle("idle", view.idle?.includes(key.name));
    }
  }
  if (changes.entries || changes.screen) {
    const entries = view.entries ?? [];
    list.replaceChildren(...entries.map((entry, index) => element("li", {}, [control(entry, index)])));
    list.className = entries.some((entry) => entry.tile) ? "tiles" : "";
    list.hidden = !entries.length && !inGame;
    byId(inGame ? "pad" : "sea").before(list);
    list.scrollTo(0, 0);
  }
  showValues();
  for (const [index, item] of [...list.children].entries()) item.classList.toggle("current", index === view.current);
}
