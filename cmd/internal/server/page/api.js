/**
 * @typedef {{words: number, ranked: boolean, lengths: number[], letters: string[]}} Board
 * @typedef {{side: "start" | "target", depth: number, reached: number, visited: number}} Level
 * @typedef {{from: string, to: string, steps: number | null, ladder: string[] | null, reason?: string, levels?: Level[]}} Solution
 * @typedef {{words: {word: string, share: number, next: string[]}[], others: number}} Rung
 * @typedef {Solution & {ladders: string, rungs: Rung[]}} Outline
 * @typedef {{from: string, to: string, steps: number, ladder: string[], date?: string}} Puzzle
 * @typedef {{legal: boolean, reason?: string, par: number | null, finished: boolean, left: number | null}} Progress
 * @typedef {{algorithm: string, pairs: number, ns_per_query: number, speed_up: number}} Timing
 * @typedef {object} Replies
 * @property {Board} board
 * @property {Solution} solve
 * @property {Outline} outline
 * @property {{word: string, listed: boolean, suggestions: string[]}} spell
 * @property {{puzzle: Puzzle | null}} daily
 * @property {Puzzle[]} puzzle
 * @property {Progress} check
 * @property {{algorithms: Timing[]}} bench
 * @typedef {Record<string, string | number | boolean | null | undefined>} Params
 */

/** A failure that can be shown as it is. Its status is 0 if the server did not answer. */
export class ApiError extends Error {
  /** @param {string} message @param {number} status */
  constructor(message, status) {
    super(message);
    this.status = status;
  }
}

/** Leaves out the parameters that are off or empty. @param {Params} params */
export function query(params) {
  return new URLSearchParams(Object.entries(params).filter(([, value]) => value).map(([name, value]) => [name, String(value)])).toString();
}

/**
 * The address is relative, so the page also works under a proxy's prefix.
 * @template {keyof Replies} Route
 * @param {Route} route @param {Params} params @param {AbortSignal} signal
 * @returns {Promise<Replies[Route]>}
 */
export async function ask(route, params, signal) {
  let response, reply;
  try {
    response = await fetch(`api/${route}?${query(params)}`, { signal });
    reply = await response.json();
  } catch {
    signal.throwIfAborted();
    throw new ApiError("The server is not answering.", 0);
  }
  if (!response.ok) throw new ApiError(`${String(reply.error).replace(/^[a-z]/, (first) => first.toUpperCase())}.`, response.status);
  return reply;
}
