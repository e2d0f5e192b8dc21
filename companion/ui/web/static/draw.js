// Draws a reply, places the focus, and tells a screen reader.

import { boardPainters, follow } from "./board.js";
import { drawControls, entryAt } from "./controls.js";
import { byId, element, icon, line, main, paint, sticker, unbroken, view } from "./dom.js";
import { dress, markOverflow, showReply } from "./layout.js";

/** @import { Painters } from "./dom.js" */
/** @import { Line, Reply, Table } from "./messages.js" */

const LONGEST_LOG = 200;
const LONG_QUESTION = 60; // letters
const log = byId("log");
let replies = 0;
/** The focus is in the line box only because a question put it there. */
let lent = false;

/** @param {Line | Table} given */
function block(given) {
  if ("text" in given) {
    const attributes = { lang: given.language, class: given.refusal ? "refusal" : "" };
    return element("p", attributes, [...sticker(given.sticker), unbroken(given.text)]);
  }
  const heads = given.columns.map((column) => element("th", { scope: "col" }, [column]));
  const rows = given.rows.map(([first, ...cells]) => {
    const others = cells.map((cell, n) => element("td", { "data-column": given.columns[n + 1] }, [cell]));
    return element("tr", {}, [element("th", { scope: "row" }, [first]), ...others]);
  });
  return element("table", {}, [element("thead", {}, [element("tr", {}, heads)]), element("tbody", {}, rows)]);
}

/**
 * @param {string} id
 * @returns {(text: string) => unknown}
 */
const textOrHidden = (id) => (text) => Object.assign(byId(id), { textContent: text, hidden: !text });

/** @type {Painters} */
const painters = {
  language: (language) => (document.documentElement.lang = language),
  labels(labels) {
    document.title = labels.title;
    line.placeholder = labels.line;
    const texts = { send: labels.send, "file-label": labels.file, share: labels.share, download: labels.download };
    for (const [id, text] of Object.entries(texts)) byId(id).textContent = text;
    const names = { line: labels.line, board: labels.board, talk: labels.reply, standings: labels.scores };
    for (const [id, name] of Object.entries(names)) byId(id).setAttribute("aria-label", name);
    byId("large").setAttribute("aria-label", `Aa, ${labels.large}`);
  },
  look: dress,
  screen(screen) {
    main.dataset.screen = screen;
    byId("chooser").hidden = screen !== "file";
    byId("large").hidden = screen !== "home";
  },
  game: (game) => (main.dataset.game = game),
  live: (live) => log.setAttribute("aria-live", live ? "polite" : "off"),
  news: (news) => byId("news").replaceChildren(...news.map(block)),
  after: (after) => byId("after").replaceChildren(...after.map(block)),
  awaited({ text, language, sticker: drawing }) {
    Object.assign(byId("awaited"), { lang: language, hidden: !text, className: text.length > LONG_QUESTION ? "long" : "" }).replaceChildren(...sticker(drawing), unbroken(text));
  },
  status(status) {
    Object.assign(byId("status"), { hidden: !status.length }).replaceChildren(...status.map((text) => element("li", {}, [unbroken(text)])));
  },
  typed: textOrHidden("typed"),
  warning: textOrHidden("warning"),
  note: textOrHidden("notes"),
  copy: (label) => Object.assign(byId("copy"), { hidden: !label }).replaceChildren(...icon("copy"), label),
  progress: (share) => Object.assign(byId("progress"), { hidden: share === null, value: share ?? 0 }),
  state: (state) => (main.dataset.state = state),
};

/**
 * @param {Reply} changes
 * @param {boolean} byKey
 */
export function draw(changes, byKey) {
  const [focused, first] = [document.activeElement, !view.language];
  Object.assign(view, changes);
  if (!("sounds" in changes)) return paint(boardPainters, changes);
  byId("early").hidden = true;
  byId("talk").hidden = byId("dock").hidden = byId("foot").hidden = false;
  paint(painters, changes);
  drawControls(changes);
  const gone = focused !== document.body && (!focused?.isConnected || focused.closest("[hidden]"));
  placeFocus(first || Boolean(gone), byKey, "serial" in changes);
  if (changes.said) announce(changes.said);
  const stays = view.screen === "form" && !("serial" in changes) && !view.news?.length;
  // The words come first, since a screen reader is waiting for them.
  setTimeout(() => {
    paint(boardPainters, changes);
    if ((changes.said || changes.serial) && !stays) showReply();
    if (!changes.serial && (byKey || "current" in changes && !stays)) entryAt(view.current)?.scrollIntoView({ block: "nearest" });
    if (view.look?.large) follow();
    markOverflow();
  });
}

/**
 * The focus is on what Enter would act on: the current entry, or else the reply.
 * It moves only when its control has gone, after a key, or for a question that needs typing.
 * @param {boolean} lost
 * @param {boolean} byKey
 * @param {boolean} newQuestion
 */
function placeFocus(lost, byKey, newQuestion) {
  const focused = document.activeElement;
  const typing = focused === line || focused === byId("send");
  lent &&= typing;
  if (view.screen === "text") {
    if (!newQuestion || (typing && !lent)) return;
    lent = true;
    line.focus();
  } else if (lost || (lent && !line.value) || (byKey && !typing && focused !== byId("reply"))) {
    lent = false;
    const entry = view.game || (!byKey && view.screen === "form") ? null : entryAt(view.current);
    (entry ?? byId("talk")).focus({ preventScroll: true });
  }
}

/** @param {[string, string][]} said */
function announce(said) {
  const followed = view.live && document.activeElement === byId("reply");
  // Orca in Firefox speaks a focused element only by its name.
  const shown = [...byId("reply").querySelectorAll("p, h2, th, td")].map((each) => each.textContent);
  byId("reply").setAttribute("aria-label", followed || view.game ? shown.join(" ").trim() : "");
  if (followed) {
    // Orca would keep the old words on a braille display, unless the focus meets a new element.
    byId("reply").replaceWith(byId("reply").cloneNode(true));
    byId("reply").focus({ preventScroll: true });
  }
  // The focus then reads all of a game's reply, but not a menu's entries.
  const heard = { "aria-hidden": String(Boolean(followed && view.game)) };
  const lines = said.flatMap(([text, lang], n) => [n ? "\n" : "", lang === view.language ? text : element("span", { lang }, [text])]);
  // Orca drops a message that is the same as the last.
  const message = element("p", heard, [...lines, "\u00a0".repeat(replies++ % 2)]);
  message.normalize();
  log.append(message);
  if (log.children.length > LONGEST_LOG) log.firstElementChild?.remove();
}

/**
 * In place of everything, while Python is not running.
 * @param {string} text
 * @param {string} remedy
 */
export function drawNotice(text, remedy) {
  for (const id of ["talk", "list", "standings", "sea", "foot", "dock", "loading", "large", "warning", "status"]) byId(id).hidden = true;
  byId("early").hidden = byId("remedy").hidden = false;
  Object.assign(main.dataset, { screen: "early", game: "" });
  byId("notice").textContent = text;
  byId("remedy").textContent = remedy;
  byId("remedy").setAttribute("aria-describedby", "notice");
  byId("remedy").focus();
}
