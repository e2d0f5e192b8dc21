// The data folder, copied to IndexedDB after each input. Only the last tab to open it may write.

/** @import { Files } from "./types.js" */
/** @typedef {{ path: string, bytes: Uint8Array, modified: number }} Stored */

export const HOME = "/data";
const OWNER = "owner";

/**
 * @param {Files} files
 * @param {string} path
 * @param {Uint8Array} bytes
 */
export function write(files, path, bytes) {
  files.mkdirTree(path.slice(0, path.lastIndexOf("/")));
  files.writeFile(path, bytes, { canOwn: true });
}

/** @param {IDBTransaction} transaction */
function committed(transaction) {
  return new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
  });
}

/** @returns {Promise<IDBDatabase>} */
function connect() {
  return new Promise((resolve, reject) => {
    const request = indexedDB.open("mahe-companion", 1);
    request.onupgradeneeded = () => {
      request.result.createObjectStore("files", { keyPath: "path" });
      request.result.createObjectStore(OWNER);
    };
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

export class Store {
  #files;
  #tab = Math.random();
  /** @type {IDBDatabase | undefined} */
  #database;
  /** Nothing may be written over what could not be read. */
  #read = false;
  /** @type {number | undefined} The tab that came before, until this one has made its mark. */
  #previous;
  /** @type {Map<string, string>} */
  #saved = new Map();

  /** @param {Files} files */
  constructor(files) {
    this.#files = files;
    files.mkdirTree(HOME);
  }

  async open() {
    try {
      this.#database = await connect();
      const transaction = this.#database.transaction(["files", OWNER]);
      const all = transaction.objectStore("files").getAll();
      const owner = transaction.objectStore(OWNER).get(OWNER);
      await committed(transaction);
      for (const { path, bytes, modified } of /** @type {Stored[]} */ (all.result)) {
        write(this.#files, path, bytes);
        this.#files.utime(path, modified, modified);
      }
      [this.#saved, this.#previous, this.#read] = [this.#stamps(HOME), owner.result, true];
    } catch (error) {
      console.warn(error);
    }
  }

  /** @returns {Promise<"" | "full" | "refused" | "elsewhere">} What failed is tried again next time. */
  async save() {
    if (!this.#read) return "refused";
    const stamps = this.#stamps(HOME);
    const paths = [...new Set([...stamps.keys(), ...this.#saved.keys()])];
    const changed = paths.filter((path) => stamps.get(path) !== this.#saved.get(path));
    if (!changed.length) return "";
    try {
      // Safari drops the connection of a page that has been in the background.
      const stored = await this.#commit(changed, stamps).catch(() => this.#commit(changed, stamps));
      if (!stored) return "elsewhere";
    } catch (error) {
      return error instanceof DOMException && error.name === "QuotaExceededError" ? "full" : "refused";
    }
    this.#saved = stamps;
    return "";
  }

  /**
   * False if another tab has written since this one read.
   * @param {string[]} changed
   * @param {Map<string, string>} stamps
   */
  async #commit(changed, stamps) {
    const database = this.#database ?? (await connect());
    this.#database = undefined;
    const transaction = database.transaction(["files", OWNER], "readwrite");
    const store = transaction.objectStore("files");
    const owner = transaction.objectStore(OWNER).get(OWNER);
    const ours = () => owner.result === this.#tab || owner.result === this.#previous;
    owner.onsuccess = () => {
      if (!ours()) return;
      transaction.objectStore(OWNER).put(this.#tab, OWNER);
      for (const path of changed) {
        if (stamps.has(path)) store.put(this.#stored(path));
        else store.delete(path);
      }
    };
    await committed(transaction);
    this.#database = database;
    return ours();
  }

  /**
   * @param {string} path
   * @returns {Stored}
   */
  #stored(path) {
    return { path, bytes: this.#files.readFile(path), modified: this.#files.stat(path).mtime.getTime() };
  }

  /**
   * Reads the file system's own tree, since a `stat` for each of a thousand games would delay a tap.
   * @param {string} folder
   * @param {Map<string, string>} stamps
   */
  #stamps(folder, stamps = new Map()) {
    for (const [name, node] of Object.entries(this.#files.lookupPath(folder).node.contents)) {
      if (node.isFolder) this.#stamps(`${folder}/${name}`, stamps);
      else stamps.set(`${folder}/${name}`, `${node.id} ${node.usedBytes} ${node.mtime}`);
    }
    return stamps;
  }
}
