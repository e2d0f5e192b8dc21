// Speaks with the device's voices, one sentence at a time, and notices when they do not.
//
// A browser's own queue cannot be trusted. WebKit's `cancel` lands late, on whatever was queued
// next. `end` may never come. After the screen has locked, a voice may stay paused, or die.

/** @import { DeviceVoice } from "./messages.js" */
/** @typedef {{ text: string, voice: string, rate: number, volume: number, onStart?: () => void }} Sentence */

/** @type {SpeechSynthesis | undefined} */
const speech = window.speechSynthesis;
// All in milliseconds.
const AFTER_CANCEL = 100;
const TO_START = 1200;
const LOOK_EVERY = 200;
const SLOWEST_LETTER = 200;
const TRIES = 2;

/** The others would send the children's names to their maker. */
const localVoices = () => (speech?.getVoices() ?? []).filter((voice) => voice.localService);

/** @returns {DeviceVoice[]} */
export const voices = () => localVoices().map((v) => ({ id: v.voiceURI, name: v.name, language: v.lang, default: v.default }));

export class Speaker {
  #tell;
  /** @type {Sentence[]} The first is being said. */
  #queue = [];
  /** @type {SpeechSynthesisUtterance | undefined} Held, or it may be collected unfinished. */
  #utterance;
  #timer = 0;
  #cancelledAt = -Infinity;
  #unlocked = false;
  #silent = false;
  #hasSpoken = false;
  /** Something was not said, because a browser does not speak before a tap. */
  #unheard = false;

  /** @param {(news: "quiet" | "silent" | "audible") => void} tell */
  constructor(tell) {
    this.#tell = tell;
  }

  /** During a tap or a key. Says whether something was lost for want of one. */
  unlock() {
    const [first, unheard] = [localVoices()[0], this.#unheard];
    [this.#unlocked, this.#unheard] = [true, false];
    if (first && this.#silent && !this.#queue.length) {
      this.say([{ text: ".", voice: first.voiceURI, rate: 1, volume: 0 }]);
    } else if (first && !this.#hasSpoken && !this.#queue.length) {
      speech?.speak(Object.assign(new SpeechSynthesisUtterance(""), { voice: first })); // for iOS
    }
    return unheard;
  }

  /** @param {Sentence[]} sentences */
  say(sentences) {
    const idle = !this.#queue.length;
    this.#queue.push(...sentences);
    if (idle && sentences.length) this.#start(1);
  }

  /** The trial of a silent voice goes on, since nobody hears it. */
  hush() {
    if (this.#silent) return;
    this.#queue = [];
    this.#drop();
  }

  #drop() {
    clearTimeout(this.#timer);
    const speaking = this.#utterance;
    this.#utterance = undefined;
    if (!speaking) return;
    speech?.cancel();
    this.#cancelledAt = performance.now();
  }

  /**
   * @param {number} attempt
   * @returns {void}
   */
  #start(attempt) {
    const wait = this.#cancelledAt + AFTER_CANCEL - performance.now();
    if (wait > 0) return this.#after(wait, () => this.#start(attempt));
    const { text, voice: id, rate, volume } = this.#queue[0];
    const voice = localVoices().find((each) => each.voiceURI === id);
    if (!voice || !speech) return this.#fail(TRIES);
    const utterance = new SpeechSynthesisUtterance(text);
    this.#utterance = Object.assign(utterance, { voice, lang: voice.lang.replace("_", "-"), rate, volume });
    const ours = () => utterance === this.#utterance;
    utterance.onstart = () => ours() && this.#started(performance.now() + 2000 + (SLOWEST_LETTER * text.length) / rate);
    utterance.onend = () => ours() && this.#next();
    utterance.onerror = () => ours() && this.#fail(attempt);
    this.#after(TO_START, () => this.#fail(attempt));
    if (speech.paused) speech.resume();
    speech.speak(utterance);
  }

  /** @param {number} deadline */
  #started(deadline) {
    const { onStart } = this.#queue[0];
    this.#queue[0].onStart = undefined;
    this.#heard();
    onStart?.();
    this.#watch(deadline);
  }

  #heard() {
    if (this.#silent) this.#tell("audible");
    [this.#silent, this.#hasSpoken, this.#unheard] = [false, true, false];
  }

  /** @param {number} deadline */
  #watch(deadline) {
    this.#after(LOOK_EVERY, () => {
      if (speech?.paused) speech.resume();
      if (speech?.speaking && performance.now() < deadline) return this.#watch(deadline);
      if (speech?.speaking) this.#drop();
      this.#next();
    });
  }

  #next() {
    clearTimeout(this.#timer);
    this.#heard();
    this.#utterance = undefined;
    this.#queue.shift();
    if (this.#queue.length) this.#start(1);
    else this.#tell("quiet");
  }

  /** @param {number} attempt */
  #fail(attempt) {
    this.#drop();
    if (attempt < TRIES && this.#unlocked) return this.#start(attempt + 1);
    this.#queue = [];
    this.#unheard = !this.#unlocked;
    const noticed = this.#unlocked && !this.#silent;
    this.#silent ||= noticed;
    this.#tell(noticed ? "silent" : "quiet");
  }

  /**
   * @param {number} delay
   * @param {() => void} then
   */
  #after(delay, then) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(then, delay);
  }
}
