// Playing a published site with no network. worker/sw.js does the work.

import { answered } from "./network.js";

/** Only a site on HTTPS or localhost can have a worker. */
const workers = /** @type {ServiceWorkerContainer | undefined} */ (navigator.serviceWorker);

/** @type {Promise<ServiceWorkerRegistration | undefined> | undefined} */
let registering;

/**
 * Starts the worker that keeps the game's files.
 * @param {() => void} onNewWorker
 */
export function startWorker(onNewWorker) {
  workers?.addEventListener("controllerchange", onNewWorker);
  // Without a worker, the game still works online.
  registering ??= workers?.register("sw.js").catch(() => undefined);
}

/**
 * Asks the worker, if there is one, to keep some files, or all that the first move did not need.
 * @param {string[] | "rest"} paths
 */
export function keepForOffline(paths) {
  registering?.then((registration) => {
    (registration?.installing ?? registration?.waiting ?? registration?.active)?.postMessage(paths);
  });
}

/**
 * Looks for a newer version of the game, and waits for it to take over. Returns whether there is a worker.
 * It throws if the host is too slow to tell.
 */
export async function updateWorker() {
  const registration = workers?.controller && await workers.getRegistration();
  if (!registration) {
    return false;
  }
  const updating = registration.update().then(() => settled(registration.installing ?? registration.waiting));
  await answered(updating.catch(() => {})); // Offline, there is no newer one to be had.
  return true;
}

/** @param {ServiceWorker | null} worker */
async function settled(worker) {
  while (worker && worker.state !== "activated" && worker.state !== "redundant") {
    await new Promise((resolve) => worker.addEventListener("statechange", resolve, { once: true }));
  }
}
