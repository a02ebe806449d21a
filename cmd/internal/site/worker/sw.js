// The service worker of a published game. It keeps one version of the game, and gives that at once.
// A new version comes with a new worker, which takes over only when it has all that it needs.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
const cacheFamily = `wordladder ${scope}`;
const cacheName = `${cacheFamily} ${inventory.version}`;

/** @type {Record<string, string>} */
const typesByExtension = { js: "script", css: "css", svg: "svg", png: "png", json: "json" };

/** @param {string} path */
function isOwn(path) {
  return inventory.first.includes(path) || Object.hasOwn(inventory.checksums, path);
}

/** @param {ArrayBuffer} content */
async function checksumOf(content) {
  const hash = new Uint8Array(await crypto.subtle.digest("SHA-256", content), 0, 8);
  return Array.from(hash, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/**
 * Tells one of the game's files from a page that says, with status 200, that the host is down.
 * Only the data is checked exactly, since some hosts rewrite the rest.
 * @param {string} path
 * @param {string} type
 * @param {ArrayBuffer} content
 */
async function isGenuine(path, type, content) {
  if (Object.hasOwn(inventory.checksums, path)) {
    return await checksumOf(content) === inventory.checksums[path];
  }
  if (path === "index.html") {
    return new TextDecoder().decode(content).includes("data-first-wording");
  }
  return type.includes(typesByExtension[path.split(".")[1]]);
}

/**
 * Fetches a file, and stores it if it is genuine. Returns the response, and whether it is stored.
 * @param {string} path
 */
async function fetchToKeep(path) {
  // The page asks for its data by version, and the same address may spare a download.
  const url = path.startsWith("data/") ? `${path}?v=${inventory.version}` : path;
  const fetched = await fetch(url, { cache: "no-cache" });
  // An unread body holds its connection. And a browser will not open a page from a response that was redirected.
  const content = await fetched.arrayBuffer();
  const type = fetched.headers.get("Content-Type") ?? "";
  const response = new Response(content, { status: fetched.status, headers: { "Content-Type": type } });
  if (!fetched.ok || !await isGenuine(path, type, content)) {
    return { response, isKept: false };
  }
  const cache = await caches.open(cacheName);
  const isKept = await cache.put(path, response.clone()).then(() => true, () => false);
  return { response, isKept };
}

/** @type {Map<string, Promise<boolean>>} the files on their way, which need not be asked for again */
const arriving = new Map();

/** @param {string} path */
async function keepOne(path) {
  try {
    return await caches.match(path, { cacheName }) !== undefined || (await fetchToKeep(path)).isKept;
  } catch {
    return false;
  } finally {
    arriving.delete(path);
  }
}

/**
 * Stores the files that are not stored yet, and returns whether all now are.
 * @param {string[]} paths
 */
async function keep(paths) {
  const outcomes = await Promise.all(paths.filter(isOwn).map((path) => {
    const outcome = arriving.get(path) ?? keepOne(path);
    arriving.set(path, outcome);
    return outcome;
  }));
  return outcomes.every(Boolean);
}

async function olderCaches() {
  const names = await caches.keys();
  return names.filter((name) => name !== cacheName && (name === cacheFamily || name.startsWith(`${cacheFamily} `)));
}

/** Stores the page, and all that the player could use offline before. */
async function install() {
  const paths = [...inventory.first];
  for (const name of await olderCaches()) {
    const requests = await (await caches.open(name)).keys();
    paths.push(...requests.map(({ url }) => url.slice(scope.length)));
  }
  if (!await keep(paths)) {
    throw new Error("the host did not give all of the game");
  }
  await worker.skipWaiting();
}

async function activate() {
  await Promise.all((await olderCaches()).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {string} path */
async function respond(path) {
  return await caches.match(path, { cacheName }) ?? (await fetchToKeep(path)).response;
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("message", (event) => {
  event.waitUntil(keep(event.data === "rest" ? inventory.later : event.data));
});

worker.addEventListener("fetch", (event) => {
  const { origin, pathname, searchParams } = new URL(event.request.url);
  const url = origin + pathname;
  const path = url.slice(scope.length) || "index.html";
  const isOtherVersion = path.startsWith("data/") && (searchParams.get("v") ?? inventory.version) !== inventory.version;
  if (event.request.method === "GET" && url.startsWith(scope) && isOwn(path) && !isOtherVersion) {
    event.respondWith(respond(path));
  }
});
