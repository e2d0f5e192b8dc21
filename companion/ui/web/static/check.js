// Tells a browser that is too old. It is written so that even such a browser can run it.

(function () {
  var notice = document.getElementById("notice");
  var built = document.getElementById("built");
  var supports = window.CSS && CSS.supports && CSS.supports("selector(:has(a))");
  if (!notice || !built || (supports && "DecompressionStream" in window && "WebAssembly" in window)) return;
  var language = /lang=(en|fr)/.exec(location.hash) || /^(fr)/i.exec(navigator.language) || ["", "en"];
  document.documentElement.lang = language[1].toLowerCase();
  document.documentElement.setAttribute("data-old", "");
  notice.textContent = JSON.parse(built.textContent || "").early[document.documentElement.lang].old;
})();
