// Playing a published site with no network. worker/sw.js does the work.

/** Starts the worker that keeps the game's files. Only a site on HTTPS or localhost can have one. */
export function keepForOffline() {
  navigator.serviceWorker?.register("sw.js").catch(() => {
    // The game still works online.
  });
}

let hasAsked = false;

/** Asks the worker for the files that the first move did not need. */
export function keepRestForOffline() {
  if (!hasAsked) {
    hasAsked = true;
    navigator.serviceWorker?.ready.then(({ active }) => active?.postMessage("keep the rest"));
  }
}
