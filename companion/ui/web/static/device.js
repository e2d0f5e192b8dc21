// What the page asks of the browser: one tab, a worker, an offline copy, a lit screen, a few notes.

const LOCK = "mahe-companion";
const RELOAD_TIME = 1500;
const folder = new URL("../", import.meta.url).href;

/** The policy in index.html can name only the host. This one names the folder. */
export function confine() {
  const own = `${folder} 'wasm-unsafe-eval'`;
  const content = `default-src ${folder}; script-src ${own}; worker-src ${folder} blob:`;
  const policy = { httpEquiv: "Content-Security-Policy", content };
  document.head.append(Object.assign(document.createElement("meta"), policy));
}

export function startWorker() {
  const script = new URL("worker.js", import.meta.url).href;
  if (navigator.serviceWorker?.controller) return new Worker(script, { type: "module" });
  // With no service worker to give it a policy, it inherits ours by starting from a blob.
  const start = new Blob([`import ${JSON.stringify(script)};`], { type: "text/javascript" });
  return new Worker(URL.createObjectURL(start), { type: "module" });
}

/**
 * Waits to be the only tab. Where there are no locks, store.js still refuses a second writer.
 * @param {(takeOver: () => void) => void} onWaiting
 * @param {() => void} onLost
 * @returns {Promise<void>}
 */
export function beOnlyTab(onWaiting, onLost) {
  return new Promise((resolve) => {
    if (!navigator.locks) return resolve();
    const waiting = new AbortController();
    const timer = setTimeout(() => onWaiting(takeOver), RELOAD_TIME);
    function hold() {
      clearTimeout(timer);
      resolve();
      return new Promise(() => {});
    }
    function takeOver() {
      waiting.abort();
      navigator.locks.request(LOCK, { steal: true }, hold).catch(onLost);
    }
    navigator.locks.request(LOCK, { signal: waiting.signal }, hold).catch((error) => {
      if (error.name !== "AbortError") void hold(); // storage is refused, and locks with it
      else if (!waiting.signal.aborted) onLost();
    });
  });
}

/** True once the whole site is kept. */
export async function keepOffline() {
  const registered = await navigator.serviceWorker?.register(`${folder}offline.js`).catch(() => null);
  if (!registered && !navigator.serviceWorker?.controller) return false;
  return Boolean(await navigator.serviceWorker.ready);
}

export const keepKitOffline = () => navigator.serviceWorker?.ready.then(({ active }) => active?.postMessage("kit"));

/** @param {boolean} ask Firefox shows a question, so this waits for a tap. */
export async function erasable(ask) {
  if (matchMedia("(display-mode: standalone)").matches) return false;
  const kept = ask ? navigator.storage?.persist() : navigator.storage?.persisted();
  return !(await kept?.catch(() => false));
}

/** @type {Promise<WakeLockSentinel | undefined> | undefined} */
let wakeLock;

/** @param {boolean} wanted */
export function keepAwake(wanted) {
  if (wanted) {
    wakeLock ??= navigator.wakeLock?.request("screen").catch(() => (wakeLock = undefined));
  } else {
    void wakeLock?.then((lock) => lock?.release());
    wakeLock = undefined;
  }
}

/** @returns {import("./messages.js").DeviceFacts} */
export function facts() {
  // In a home-screen app, iOS before 18.4 grants a wake lock and still lets the screen lock.
  const [, major, minor] = /OS (\d+)_(\d+)/.exec(navigator.userAgent)?.map(Number) ?? [];
  const pretends = Reflect.get(navigator, "standalone") === true && 100 * major + minor < 1804;
  const dims = matchMedia("(pointer: coarse)").matches && (pretends || !navigator.wakeLock);
  return { languages: [...navigator.languages], apple: navigator.vendor.startsWith("Apple"), dims };
}

/** @typedef {"language" | "voice" | "draft"} Remembered A draft has names, so it goes with its tab. */

/** @param {Remembered} name */
const storageOf = (name) => (name === "draft" ? sessionStorage : localStorage);

/**
 * @param {Remembered} name
 * @param {string} value
 */
export function remember(name, value) {
  try {
    storageOf(name).setItem(`${LOCK} ${name}`, value);
  } catch {
    // Storage is refused, which store.js reports.
  }
}

/** @param {Remembered} name */
export function recall(name) {
  try {
    return storageOf(name).getItem(`${LOCK} ${name}`) ?? "";
  } catch {
    return "";
  }
}
