// Hands a file to the user: through the share sheet where there is one, or else as a download.

import { byId } from "./dom.js";

/** @param {File} file */
function download(file) {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @param {import("./messages.js").Download} given */
export function handOver({ name, mime, base64 }) {
  const bytes = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
  const file = new File([bytes], name, { type: mime });
  if (!navigator.canShare?.({ files: [file] })) return download(file);
  // The sheet opens only during a tap. Android may still refuse a kind of file.
  byId("share").onclick = () =>
    navigator.share({ files: [file] }).catch((error) => error.name === "AbortError" || download(file));
  byId("download").onclick = () => download(file);
  byId("outgoing").hidden = false;
  byId("share").focus();
}
