// Runs the companion's Python, one input at a time. A reply is sent only after its save.

import { HOME, Store, write } from "./store.js";

/** @import { Input, Reply } from "./messages.js" */
/** @import { Files, FromWorker, Page, Pyodide, ToWorker } from "./types.js" */

const PYTHON = "/python";
const LARGEST_UPLOAD = 2 ** 26; // a file cut here is still refused as too big
const [IDLE_TICK, HURRIED_TICK] = [500, 10]; // milliseconds
const folder = new URL("./", import.meta.url).href;

/** @param {FromWorker} message */
const post = (message) => self.postMessage(message);

/** @type {Files} */
let files;
/** @type {Pyodide["runPython"]} */
let runPython;
/** @type {Store} */
let store;
/** @type {Page | undefined} */
let page;
let queue = Promise.resolve();
let hurried = false;
let hasSensing = false;
let timer = 0;

self.onmessage = (/** @type {MessageEvent<ToWorker>} */ event) => enqueue(event.data);

/** @param {ToWorker} message */
function enqueue(message) {
  queue = queue.then(() => take(message)).catch(fail);
}

/** @param {unknown} error */
function fail(error) {
  console.error(error);
  page = undefined;
  post({ type: "failed" });
}

/** @param {ToWorker} message */
async function take(message) {
  if (message.type === "load") return load(message.language, message.bytes);
  if (message.type === "port" && message.device && !hasSensing) await loadSensing();
  if (message.type !== "upload") return answer(message);
  const path = `/upload/${message.file.name.replaceAll("/", " ")}`;
  const bytes = await message.file.slice(0, LARGEST_UPLOAD).arrayBuffer().catch(() => null);
  if (bytes) write(files, path, new Uint8Array(bytes));
  await answer({ type: "file", path });
  if (bytes) files.unlink(path);
}

/** @param {Input} input */
async function answer(input) {
  if (!page) return;
  page.receive(JSON.stringify(input));
  const trouble = await store.save();
  if (trouble === "elsewhere") {
    page = undefined;
    return post({ type: "elsewhere" });
  }
  const text = page.reply(trouble);
  if (text) {
    /** @type {Reply} */
    const reply = JSON.parse(text);
    hurried = reply.hurried ?? hurried;
    post({ type: "reply", reply });
    if (reply.port?.some((command) => command.do === "load")) queue = queue.then(loadSensing);
  }
  clearTimeout(timer);
  timer = self.setTimeout(() => enqueue({ type: "tick" }), hurried ? HURRIED_TICK : IDLE_TICK);
}

/**
 * @param {string} language
 * @param {number} bytes
 */
async function load(language, bytes) {
  let received = 0;
  /** @param {Response} response */
  async function count(response) {
    const reader = response.clone().body?.getReader();
    for (let chunk; (chunk = (await reader?.read())?.value); ) {
      received += chunk.length;
      post({ type: "loading", share: received / bytes });
    }
  }

  // Pyodide shows no progress, needs the host to know .wasm, and hangs if this fails.
  const instantiate = WebAssembly.instantiateStreaming;
  WebAssembly.instantiateStreaming = async (source, imports) => {
    try {
      let response = await source;
      const headers = { "Content-Type": "application/wasm" };
      count(response).catch(fail);
      if (response.headers.get("Content-Type") !== headers["Content-Type"]) {
        response = new Response(response.body, { headers });
      }
      return await instantiate(response, imports);
    } catch (error) {
      fail(error);
      throw error;
    }
  };
  const packed = fetch(`${folder}python.bin`).then((response) => {
    count(response).catch(fail);
    return inflate(response);
  });
  const modules = ["pyodide.js", "pyodide.asm.js"].map((name) => import(folder + name));
  const [loader, runtime] = await Promise.all(modules);
  /** @type {[Pyodide, unknown]} */
  const [pyodide] = await Promise.all([
    loader.loadPyodide({
      indexURL: folder,
      createPyodideModule: runtime.default,
      env: { PYTHONPATH: PYTHON, MAHE_HOME: HOME, LANGUAGE: language },
      fsInit: async (/** @type {Files} */ files) => unpack(files, new Uint8Array(await packed)),
    }),
    packed,
  ]);
  [files, runPython] = [pyodide.FS, pyodide.runPython];
  const python = pyodide.pyimport("companion.ui.web.page");
  store = new Store(files);
  await store.open();
  page = python.Page();
  post({ type: "loaded" });
}

/** What only a kit needs: numpy, pyserial and our own sensing. With no kit's port, Python goes without. */
async function loadSensing() {
  const packed = hasSensing || (await fetch(`${folder}kit.bin`).then(inflate).catch(() => null));
  if (packed instanceof ArrayBuffer) unpack(files, new Uint8Array(packed));
  runPython("import importlib; importlib.invalidate_caches()");
  hasSensing = Boolean(packed);
  await answer({ type: "port", sensing: hasSensing ? "loaded" : "absent" });
}

/** @param {Response} response */
function inflate(response) {
  return new Response(response.body?.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}

/**
 * @param {Files} files
 * @param {Uint8Array} bytes In the format of site/pack.py.
 */
function unpack(files, bytes) {
  let at = bytes.indexOf("\n".charCodeAt(0)) + 1;
  /** @type {[string, number][]} */
  const index = JSON.parse(new TextDecoder().decode(bytes.subarray(0, at)));
  for (const [path, size] of index) write(files, `${PYTHON}/${path}`, bytes.subarray(at, (at += size)));
}
