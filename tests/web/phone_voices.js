// A stand-in for speechSynthesis, with the faults of WebKit's and Android's own source.
// `fault` is one of: "late cancel", "no end", "paused", "dead".

window.fault = "";
window.spoken = [];
window.SpeechSynthesisUtterance = class {
  constructor(text) {
    this.text = text;
  }
};
const voices = [
  ["com.apple.eloquence.fr-FR.Grandma", "fr-FR"],
  ["Amélie", "fr_CA"],
  ["Thomas", "fr_FR"],
].map(([name, lang]) => ({ name, voiceURI: name, lang, localService: true, default: true }));
let queue = [];
let current;

function go() {
  if (current || !queue.length || fault === "paused" || fault === "dead") return;
  const said = (current = queue.shift());
  if (said.text && said.volume) spoken.push([said.voice.name, said.lang, said.text]);
  said.onstart?.();
  setTimeout(() => {
    if (current !== said) return;
    current = undefined;
    if (fault !== "no end") said.onend?.();
    go();
  }, window.sentenceTime ?? 20);
}

function drop() {
  const dropped = [current, ...queue];
  [current, queue] = [undefined, []];
  for (const each of dropped) each?.onerror?.({ error: "canceled" });
}

Object.defineProperty(window, "speechSynthesis", {
  value: {
    getVoices: () => voices,
    addEventListener() {},
    get speaking() {
      return Boolean(current);
    },
    get paused() {
      return fault === "paused";
    },
    resume() {
      if (fault === "paused") window.fault = "";
      go();
    },
    speak(said) {
      queue.push(said);
      setTimeout(go);
    },
    cancel: () => (fault === "late cancel" ? setTimeout(drop, 30) : drop()),
  },
});
