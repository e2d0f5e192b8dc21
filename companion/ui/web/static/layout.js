// Chooses how a game is laid out, and marks whatever has more to scroll to.

import { byId, view } from "./dom.js";

const root = document.documentElement;
const darkness = matchMedia("(prefers-color-scheme: dark)");
const scrollers = ["stage", "talk", "list", "standings"].map(byId);

/** `tall` has the board above the words, `words` below them, and `side` beside them. `flow` scrolls whole. */
function layout() {
  if (innerHeight < 300) return "flow";
  if (innerWidth >= 560 && innerWidth > 1.2 * innerHeight) return "side";
  return !view.look?.large && innerHeight >= Math.min(innerWidth, 720) * 0.86 + 410 ? "tall" : "words";
}

export function dress() {
  const { theme, large } = view.look ?? { theme: "device", large: false };
  const dark = theme === "device" ? darkness.matches : theme === "dark";
  Object.assign(root.dataset, { dark, large, layout: layout() });
}

export function markOverflow() {
  for (const each of scrollers) {
    const scrolls = getComputedStyle(each).overflowY === "auto";
    each.classList.toggle("above", scrolls && each.scrollTop > 2);
    each.classList.toggle("below", scrolls && each.scrollTop + each.clientHeight < each.scrollHeight - 2);
  }
}

/** From the top, but in a game never with the question out of sight. */
export function showReply() {
  const talk = byId("talk");
  talk.classList.remove("full");
  talk.classList.toggle("full", view.screen === "game" && !view.look?.large && talk.scrollHeight > talk.clientHeight);
  for (const each of [byId("stage"), byId("talk"), root]) each.scrollTo(0, 0);
  if (view.screen === "game" || view.screen === "number") {
    byId(view.typed ? "typed" : "awaited").scrollIntoView({ block: "nearest" });
  }
  markOverflow();
}

darkness.addEventListener("change", dress);
addEventListener("resize", () => (dress(), view.screen === "game" ? showReply() : markOverflow()));
document.addEventListener("scroll", markOverflow, true);
dress();
