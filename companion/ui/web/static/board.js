// Draws the board, its pieces and the players.

import { byId, element, icon, shape, view } from "./dom.js";

/** @import { Painters } from "./dom.js" */
/** @import { Player } from "./messages.js" */

const stillness = matchMedia("(prefers-reduced-motion: reduce)");
const SQUARE_TIME = 90; // milliseconds
const LONGEST_MOVE = 1200;
const ROOM_FOR_NAMES = 80; // letters, in the strip above the board

/** @type {Map<string, string>} */
const places = new Map();

/** @param {Element} piece */
function move(piece) {
  const name = piece.getAttribute("data-piece") ?? "";
  const place = piece.getAttribute("transform")?.replace(/\((\S+) (\S+)\)/, "($1px, $2px)") ?? "";
  const from = places.get(name) ?? place;
  places.set(name, place);
  if (from === place || stillness.matches) return;
  const route = (view.routes?.[name] ?? []).map(([x, y]) => `translate(${x}px, ${y}px) scale(1)`);
  const duration = Math.min(300 + SQUARE_TIME * route.length, LONGEST_MOVE);
  piece.animate({ transform: [from, ...route, place] }, { duration, easing: "ease-in-out" });
}

/** @param {Player} player */
function chip({ name, piece, seat, mark, place, values }) {
  const figures = values.map(([sign, heading, value]) =>
    element("span", { class: "figure" }, [...icon(sign), element("span", { class: "unseen" }, [` ${heading} `]), value]),
  );
  const rank = place ? [element("span", { class: "place" }, place === 1 ? [...icon("winner"), "1 "] : [`${place} `])] : [];
  const badge = element("span", { class: `badge seat${seat}` }, [piece]);
  const parts = [...rank, badge, " ", element("bdi", {}, [name]), element("span", { class: "figures" }, figures)];
  const whole = values.length ? element("button", { type: "button", "data-player": seat, tabindex: -1 }, parts) : element("p", {}, parts);
  return element("li", mark ? { class: mark, "aria-current": "true" } : {}, [whole]);
}

/** In the large view the board is wider than the screen, and follows the piece in play. */
export function follow() {
  const [sea, board] = [byId("sea"), byId("board").getBoundingClientRect()];
  if (!view.centre || !view.ground) return;
  const scale = board.width / view.ground.size[0];
  const [left, top] = [view.centre[0] * scale - sea.clientWidth / 2, view.centre[1] * scale - sea.clientHeight / 2];
  sea.scrollTo({ left, top, behavior: stillness.matches ? "instant" : "smooth" });
}

function labelSquares() {
  for (const { square, label } of view.spots ?? []) {
    const spot = byId("ground").querySelector(`[data-square="${square}"]`);
    spot?.setAttribute("role", "button");
    spot?.setAttribute("aria-label", label);
  }
}

/** @type {Painters} */
export const boardPainters = {
  ground(ground) {
    if (ground) byId("board").setAttribute("viewBox", `0 0 ${ground.size.join(" ")}`);
    byId("ground").replaceChildren(...(ground?.shapes ?? []).map(shape));
    byId("sea").hidden = !ground;
    places.clear();
    labelSquares();
  },
  pieces(pieces) {
    byId("pieces").replaceChildren(...pieces.map(shape));
    byId("pieces").querySelectorAll("[data-piece]").forEach(move);
  },
  spots: labelSquares,
  players(players) {
    const strip = byId("standings");
    const longest = Math.max(...players.map(({ name }) => name.length));
    const focused = document.activeElement?.getAttribute("data-player");
    strip.replaceChildren(...[...players].sort((a, b) => a.place - b.place).map(chip));
    /** @type {HTMLElement | null} */ (strip.querySelector(`[data-player="${focused}"]`))?.focus();
    strip.hidden = !players.length;
    strip.style.setProperty("--letters", String(longest));
    strip.style.setProperty("--figures", String(players[0]?.values.length ?? 0));
    strip.classList.toggle("crowded", players.length * (longest + 4 * players[0]?.values.length) > ROOM_FOR_NAMES);
  },
};
