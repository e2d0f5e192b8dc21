// The kit's port, through Web Serial. It opens only one that the user has chosen for this page.

/** @import { PortCommand, PortNews } from "./messages.js" */

const BAUD_RATE = 115200;
const RETRY = 1000; // milliseconds

/** @type {Serial | undefined} */
const serial = navigator.serial;

/** @returns {Promise<SerialPort | undefined>} */
const granted = async () => (await serial?.getPorts().catch(() => []))?.[0];

/** @returns {Promise<Omit<PortNews, "type">>} With no Web Serial, nothing. */
export async function portFacts() {
  const info = (await granted())?.getInfo();
  const ids = [info?.usbVendorId, info?.usbProductId].map((id) => (id ?? 0).toString(16).padStart(4, "0"));
  return serial ? { device: info ? ids.join(":") : null } : {};
}

export class KitPort {
  #tell;
  /** Commands are carried out in their order. */
  #queue = Promise.resolve();
  #wanted = false;
  /** @type {{ port: SerialPort, reader: ReadableStreamDefaultReader<Uint8Array> } | undefined} */
  #open;

  /** @param {(news: Omit<PortNews, "type">) => void} tell */
  constructor(tell) {
    this.#tell = tell;
    serial?.addEventListener("connect", async () => tell(await portFacts()));
  }

  /** @param {PortCommand} command */
  obey(command) {
    if (command.do === "choose") void this.#choose();
    else if (command.do !== "load") this.#inTurn(() => this.#carryOut(command));
  }

  /** @param {() => Promise<unknown>} step */
  #inTurn(step) {
    this.#queue = this.#queue.then(step).then(() => {}, console.warn);
  }

  /** The page keeps one port, so that it never has to guess between two. */
  async #choose() {
    const chosen = await serial?.requestPort().catch(() => undefined);
    for (const port of (chosen && (await serial?.getPorts())) || []) {
      if (port !== chosen) await port.forget();
    }
    this.#tell(await portFacts());
  }

  /** @param {PortCommand} command */
  async #carryOut({ do: what, bytes }) {
    if (what === "open" || what === "close") {
      this.#wanted = what === "open";
      await this.#close();
      await this.#connect();
    } else if (what === "write") {
      const writer = this.#open?.port.writable?.getWriter();
      await writer?.write(Uint8Array.from(bytes ?? "", (each) => each.charCodeAt(0))).finally(() => writer.releaseLock());
    } else {
      await this.#open?.port.setSignals({ dataTerminalReady: what === "raise" });
    }
  }

  async #connect() {
    if (!this.#wanted || this.#open) return;
    const port = await granted();
    const opened = await port?.open({ baudRate: BAUD_RATE, bufferSize: 16384 }).then(() => true, () => false);
    this.#tell({ failure: opened ? "" : port ? "busy" : "gone" });
    if (!port?.readable || !opened) return this.#retry();
    this.#open = { port, reader: port.readable.getReader() };
    void this.#read(this.#open.reader);
  }

  /** @param {ReadableStreamDefaultReader<Uint8Array>} reader */
  async #read(reader) {
    for (let bytes; (bytes = (await reader.read().catch(() => undefined))?.value); ) {
      this.#tell({ bytes: String.fromCharCode(...bytes) });
    }
    if (reader !== this.#open?.reader) return;
    this.#tell({ failure: "gone" });
    this.#inTurn(() => this.#close());
    this.#retry();
  }

  #retry() {
    setTimeout(() => this.#inTurn(() => this.#connect()), RETRY);
  }

  async #close() {
    const open = this.#open;
    this.#open = undefined;
    await open?.reader.cancel().catch(() => {});
    open?.reader.releaseLock();
    await open?.port.close().catch(() => {});
  }
}
