// Turns taps, keys, lines and files into messages.

import { byId, line, view } from "./dom.js";
import { nameOf } from "./keys.js";

/** @import { ToWorker } from "./types.js" */

const BOUNCE = 600; // milliseconds
const FINGER = 30; // pixels
const ANY_PROMPT = ["repeat", "large", "copy"];

/** @type {MouseEvent | undefined} */
let lastTap;

/**
 * The second half of a double tap would answer whatever the first half has put under the finger.
 * @param {MouseEvent} tap
 * @param {boolean} adds It only adds to what is being keyed.
 */
function bounces(tap, adds) {
  const first = lastTap;
  if (!tap.detail) return false; // it is a key
  const again = adds && first?.target instanceof Element && first.target.closest(".adds");
  const near = first && Math.hypot(tap.clientX - first.clientX, tap.clientY - first.clientY) < FINGER;
  const bounced = Boolean(near && !again && tap.timeStamp - first.timeStamp < BOUNCE);
  if (!bounced) lastTap = tap;
  return bounced;
}

/**
 * @param {Element} target
 * @param {string} name
 */
function numberOf(target, name) {
  const value = target.closest(`[data-${name}]`)?.getAttribute(`data-${name}`);
  return value ? Number(value) : undefined;
}

/**
 * @param {Element} control
 * @returns {ToWorker | undefined}
 */
function meaning(control) {
  const [index, player, stride] = ["entry", "player", "stride"].map((name) => numberOf(control, name));
  const serial = view.serial ?? 0;
  if (player !== undefined) return { type: "player", index: player };
  if (index !== undefined) {
    const last = (view.entries?.[index].choices?.length ?? 0) - 1;
    const stepped = stride && Math.max(0, Math.min(last, (view.values?.[index] ?? 0) + stride));
    return { type: "entry", index, serial, choice: stepped ?? numberOf(control, "choice") };
  }
  const name = control.getAttribute("name");
  if (name === "back") line.value = "";
  const answers = !control.matches(".adds") && !ANY_PROMPT.includes(name ?? "");
  return name ? { type: "button", name, serial: answers ? serial : undefined } : undefined;
}

/**
 * @param {(message: ToWorker) => void} send
 * @param {() => boolean} onGesture Says whether something is still waiting to be heard.
 */
export function listen(send, onGesture) {
  document.addEventListener("click", (tap) => {
    const [target, unheard] = [tap.target, onGesture()];
    if (!(target instanceof Element) || target.closest("form, #chooser, #outgoing")) return;
    const control = target.closest("button, input") ?? target.closest(".tick")?.querySelector("input");
    if (control && target.closest(".tick")) tap.preventDefault(); // the reply ticks it
    const square = numberOf(target, "square");
    if (square !== undefined) explore(square, false);
    else if (!control) send({ type: unheard ? "repeat" : "tap" });
    else if (control.matches('[name="ok"]') && line.value) /** @type {HTMLFormElement} */ (byId("form")).requestSubmit();
    else if (!bounces(tap, control.matches(".adds"))) {
      const message = meaning(control);
      if (message) send(message);
    }
  });

  /** @type {number | undefined} */
  let felt;
  /**
   * @param {number | undefined} square
   * @param {boolean} sliding
   */
  function explore(square, sliding) {
    if (square !== undefined && !(sliding && square === felt)) send({ type: "square", index: square });
    felt = square ?? felt;
  }
  byId("board").addEventListener("pointerdown", ({ target }) => (felt = numberOf(/** @type {Element} */ (target), "square")));
  byId("board").addEventListener("pointermove", ({ buttons, clientX, clientY }) => {
    const under = buttons && document.elementFromPoint(clientX, clientY);
    if (under) explore(numberOf(under, "square"), true);
  });

  document.addEventListener("keydown", (event) => {
    const entry = !view.game && view.screen !== "text" && event.target instanceof Element ? numberOf(event.target, "entry") : undefined;
    const name = !byId("dock").hidden && nameOf(event, entry !== undefined);
    if (name || (event.repeat && event.key === "Enter")) event.preventDefault();
    if (!name || event.repeat) return; // a held key acts once
    onGesture();
    if (name === "escape") line.value = "";
    send({ type: "key", name, entry });
  });

  byId("form").addEventListener("submit", (event) => {
    event.preventDefault();
    onGesture();
    send({ type: "line", text: line.value });
    line.value = "";
  });

  /**
   * A text box would run the lines together, and a column of names would become one child.
   * @param {Event} event
   * @param {DataTransfer | null} data
   */
  function takeColumn(event, data) {
    const text = data?.getData("text") ?? "";
    if (!/[\t\r\n]/.test(text.trim())) return;
    event.preventDefault();
    onGesture();
    send({ type: "line", text });
  }
  line.addEventListener("paste", (event) => takeColumn(event, event.clipboardData));
  line.addEventListener("drop", (event) => takeColumn(event, event.dataTransfer));

  byId("file").addEventListener("change", (event) => {
    const chooser = /** @type {HTMLInputElement} */ (event.target);
    if (chooser.files?.[0]) send({ type: "upload", file: chooser.files[0] });
    chooser.value = "";
  });
}
