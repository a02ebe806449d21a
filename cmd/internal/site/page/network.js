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
 * Returns the JSON at a URL, or throws a RequestError.
 * @template T
 * @param {string} url a relative one, so that the page works under any path
 * @param {{signal?: AbortSignal, cache?: RequestCache, milliseconds?: number}} [options]
 * @returns {Promise<T>}
 */
export async function fetchJson(url, { signal, cache, milliseconds = timeoutMilliseconds } = {}) {
  const controller = new AbortController();
  const abort = () => controller.abort();
  const timer = setTimeout(abort, milliseconds);
  signal?.addEventListener("abort", abort);
  let response;
  let reply;
  try {
    response = await fetch(url, { signal: controller.signal, cache });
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
