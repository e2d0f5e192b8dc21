// The short sounds, played one after another.

const GAP = 0.05; // seconds

export class Earcons {
  #audio = new AudioContext();
  /** @type {Map<string, AudioBuffer>} */
  #buffers = new Map();
  /** @type {Set<AudioBufferSourceNode>} */
  #playing = new Set();
  #freeAt = 0;
  #unlocked = false;

  /** @param {string[]} names */
  load(names) {
    const loads = names.map((name) =>
      fetch(new URL(`${name}.wav`, import.meta.url))
        .then(async (response) => this.#audio.decodeAudioData(await response.arrayBuffer()))
        .then((buffer) => this.#buffers.set(name, buffer), console.warn),
    );
    return Promise.all(loads);
  }

  /** During a tap or a key: iOS allows sound only if the first is started there. */
  unlock() {
    void this.#audio.resume();
    this.#unlocked = true;
    // Or the silent switch would mute them.
    if ("audioSession" in navigator) Object.assign(navigator.audioSession ?? {}, { type: "playback" });
  }

  hush() {
    for (const source of this.#playing) source.stop();
    this.#freeAt = 0;
  }

  /**
   * @param {string | null} name
   * @param {number} volume
   */
  play(name, volume) {
    const buffer = this.#buffers.get(name ?? "");
    if (!buffer || !this.#unlocked) return;
    const source = new AudioBufferSourceNode(this.#audio, { buffer });
    source.connect(new GainNode(this.#audio, { gain: volume })).connect(this.#audio.destination);
    source.onended = () => this.#playing.delete(source);
    const start = Math.max(this.#audio.currentTime, this.#freeAt);
    source.start(start);
    this.#freeAt = start + buffer.duration + GAP;
    this.#playing.add(source);
  }
}
