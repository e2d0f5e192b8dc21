// A browser's keys, by the names that the terminal gives them.

/** @type {Record<string, string>} */
const NAMES = {
  Enter: "enter",
  Escape: "escape",
  Backspace: "backspace",
  ArrowLeft: "left",
  ArrowRight: "right",
  ArrowUp: "up",
  ArrowDown: "down",
  F1: "f1",
};

/**
 * Nothing if the key is the browser's own.
 * @param {KeyboardEvent} event
 * @param {boolean} onAnEntry Of a menu, which takes Enter itself.
 */
export function nameOf(event, onAnEntry) {
  const { key, code, target } = event;
  const shortcut = (event.ctrlKey || event.altKey || event.metaKey) && !event.getModifierState("AltGraph");
  if (shortcut || event.isComposing) return "";
  if (target instanceof HTMLInputElement && target.type === "text") {
    return key === "Escape" || key === "F1" ? NAMES[key] : "";
  }
  const isControl = target instanceof HTMLButtonElement || target instanceof HTMLInputElement;
  const isStepper = isControl && target.matches("[data-stride]");
  if (isControl && (key === " " || (key === "Enter" && (isStepper || !onAnEntry)))) return "";
  if (isControl && target.type === "radio" && key.startsWith("Arrow")) return "";
  // The keypad's digits are digits, with or without Num Lock.
  return /^Numpad(\d)$/.exec(code)?.[1] ?? NAMES[key] ?? ([...key].length === 1 ? key : "");
}
