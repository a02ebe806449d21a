// Requests to the page's own site.

import { say } from "./wording.js";

/** This is longer than the server lets any request run. */
const timeoutMilliseconds = 15_000;

/** A failed request, with a message that can be shown as it is. */
export class RequestError extends Error {
  /**
   * @param {string} message
   * @param {number} status the HTTP status, or 0 if the server did not answer
   */
  constructor(message, status) {
    super(message);
    this.status = status;
  }
}

/**
 * Returns the JSON at a URL, or throws a RequestError. A body is posted.
 * @template T
 * @param {string} url a relative one, so that the page works under any path
 * @param {{signal?: AbortSignal, cache?: RequestCache, milliseconds?: number, body?: string}} [options]
 * @returns {Promise<T>}
 */
export async function fetchJson(url, { signal, cache, body, milliseconds = timeoutMilliseconds } = {}) {
  // A signal that is already aborted would never call the listener.
  signal?.throwIfAborted();
  const controller = new AbortController();
  const abort = () => controller.abort();
  const timer = setTimeout(abort, milliseconds);
  signal?.addEventListener("abort", abort);
  let response;
  let reply;
  try {
    const method = body === undefined ? "GET" : "POST";
    response = await fetch(url, { signal: controller.signal, cache, body, method });
    reply = await response.json();
  } catch {
    signal?.throwIfAborted();
    throw new RequestError(say("notAnswering"), 0);
  } finally {
    clearTimeout(timer);
  }
  if (!response.ok) {
    const capitalized = String(reply.error).replace(/^[a-z]/, (first) => first.toUpperCase());
    throw new RequestError(`${capitalized}.`, response.status);
  }
  return reply;
}

/**
 * Returns what a request gives, or throws a RequestError if it fails or takes too long.
 * @template T
 * @param {Promise<T>} request
 * @returns {Promise<T>}
 */
export function answered(request) {
  return new Promise((resolve, reject) => {
    const fail = () => reject(new RequestError(say("notAnswering"), 0));
    setTimeout(fail, timeoutMilliseconds);
    request.then(resolve, fail);
  });
}
