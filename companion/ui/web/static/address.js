// The address, and the phone's Back, which goes up one level.
//
// Chrome skips the entries that a page adds with no tap. So some are laid down while the user taps,
// and Back uses them up. At the main menu it passes over those that are left, and leaves the page.

import { view } from "./dom.js";

const SPARE_ENTRIES = 8;

/** @type {number} */
let depth = history.state?.depth ?? 0;
let wentBack = false;

const atTheTop = () => ["home", "welcome", undefined].includes(view.screen);

export function showAddress() {
  const address = location.pathname + location.search + (view.fragment ? `#${view.fragment}` : "");
  if (!atTheTop() && depth < (wentBack ? 1 : SPARE_ENTRIES)) {
    if (!history.state) history.replaceState({ depth }, "", address);
    history.pushState({ depth: ++depth }, "", address);
  } else if (!history.state || address !== location.pathname + location.search + location.hash) {
    history.replaceState({ depth }, "", address);
  }
  wentBack = false;
}

/**
 * @param {() => void} goUp
 * @param {() => void} openLink
 */
export function watchAddress(goUp, openLink) {
  addEventListener("popstate", ({ state }) => {
    const before = depth;
    depth = state?.depth ?? depth + 1;
    if (!state) return openLink();
    if (depth >= before) return;
    wentBack = true;
    if (atTheTop()) history.back();
    else goUp();
  });
}
