// The service worker. It keeps one whole version of the site. The next waits until the page is closed.
// The build writes SITE above: the version, and each file with its hash.

const service = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const folder = service.registration.scope;
const kitMark = `${folder}kit-is-used`;
const cacheName = `${folder} ${SITE.version}`;
// Firefox matches no path here that has an accent, so it is given the folder above.
const here = navigator.userAgent.includes("Firefox") ? folder.replace(/[^/]*%.*/, "") : folder;
// A worker takes its policy from its own response, which a static host cannot be told to set.
const policy = `default-src 'none'; script-src ${here} 'wasm-unsafe-eval'; connect-src ${here}`;

service.addEventListener("install", (event) => {
  event.waitUntil(keepSite());
});

/** @param {[string, string]} file */
const checked = ([path, integrity]) => new Request(path, { integrity, cache: "no-cache" });

/** What a kit needs is kept only where one has been used. */
async function keepSite() {
  const kit = await caches.match(kitMark);
  await (await caches.open(cacheName)).addAll(Object.entries(SITE.files).map(checked));
  if (kit) await keepKit();
}

async function keepKit() {
  const cache = await caches.open(cacheName);
  if (!(await cache.match(SITE.kit[0]))) await cache.add(checked(SITE.kit));
  await cache.put(kitMark, new Response());
}

service.addEventListener("message", (event) => event.waitUntil(keepKit()));
service.addEventListener("activate", (event) => event.waitUntil(dropOtherVersions()));
service.addEventListener("fetch", (event) => event.respondWith(respond(event.request)));

async function dropOtherVersions() {
  for (const name of await caches.keys()) {
    if (name.startsWith(`${folder} `) && name !== cacheName) await caches.delete(name);
  }
}

/** @param {Request} request */
async function respond(request) {
  const url = request.url.replace(/[?#].*/, "");
  const kept = await caches.match(url === folder ? "index.html" : url, { cacheName, ignoreVary: true });
  const response = kept ?? (await fetch(request));
  if (url.endsWith("/worker.js")) {
    const headers = { "Content-Type": "text/javascript", "Content-Security-Policy": policy };
    return new Response(response.body, { headers });
  }
  // Some hosts redirect index.html to its folder, and a page may not be a redirected response.
  return response.redirected ? new Response(response.body, response) : response;
}
