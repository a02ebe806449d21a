// The service worker of a published game. It asks the network first, so that players get new days at once,
// and falls back on its own copies. It touches nothing else under the same path.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
const cacheName = `wordladder ${scope}`;

/** How long the network has, when there is a copy to fall back on. */
const patienceMilliseconds = 2500;

/** The paths of the game's own files, from the page. */
const ownPath = /^([\w-]+\.js|style\.css|icon\.svg|index\.html|data\/(game|words-\d+|days-\d+)\.json)$/;

/**
 * Stores one of the lists of files that data/game.json has.
 * @param {"first" | "later"} list
 */
async function keep(list) {
  const response = await fetch("data/game.json", { cache: "no-store" });
  /** @type {{version: string, offline: Record<"first" | "later", string[]>}} */
  const { version, offline } = await response.json();
  const cache = await caches.open(cacheName);
  const responses = await Promise.all(offline[list].map((path) => {
    // The page asks for its data by version, and the same address may spare a download.
    const url = path.startsWith("data/") ? `${path}?v=${version}` : path;
    return fetch(url, { cache: "no-cache" });
  }));
  if (responses.some(({ ok }) => !ok)) {
    throw new Error("a file of the game is missing");
  }
  await Promise.all(responses.map((file, i) => cache.put(offline[list][i], withoutRedirect(file))));
}

/**
 * Some hosts send index.html on to its folder, and a browser will not open a page from such a response.
 * @param {Response} response
 */
function withoutRedirect(response) {
  return response.redirected ? new Response(response.body, response) : response;
}

/**
 * @param {Request} request
 * @param {string} path
 */
async function respond(request, path) {
  const cache = await caches.open(cacheName);
  const copy = await cache.match(path);
  const fetching = fetch(request, { cache: request.cache === "no-store" ? "no-store" : "no-cache" });
  const fresh = fetching.then(async (response) => {
    if (response.ok) {
      await cache.put(path, withoutRedirect(response.clone())).catch(() => {
        // The storage is full, and the game still works online.
      });
    }
    return response.status >= 400 && copy ? copy : response;
  });
  if (!copy) {
    return fresh;
  }
  /** @type {Promise<Response>} */
  const late = new Promise((resolve) => {
    setTimeout(() => resolve(copy), patienceMilliseconds);
  });
  return Promise.race([fresh.catch(() => copy), late]);
}

worker.addEventListener("install", (event) => event.waitUntil(keep("first").then(() => worker.skipWaiting())));
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener("message", (event) => event.waitUntil(keep("later")));

worker.addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const url = origin + pathname;
  const path = url.slice(scope.length) || "index.html";
  if (event.request.method === "GET" && url.startsWith(scope) && ownPath.test(path)) {
    event.respondWith(respond(event.request, path));
  }
});
