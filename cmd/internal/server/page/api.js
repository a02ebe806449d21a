// The server's API: the types of its replies, and how to request one.

/**
 * What the page needs to know about the dictionary.
 * @typedef {object} Dictionary
 * @property {number} words how many it has
 * @property {boolean} ranked whether some words are commoner than others
 * @property {number[]} lengths the word lengths to offer, the best first
 * @property {string[]} letters the keys to offer, or none if there would be too many
 */

/**
 * One level of a breadth-first search.
 * @typedef {object} Level
 * @property {"start" | "target"} side the end that it spreads from
 * @property {number} depth
 * @property {number} reached how many words are on this level
 * @property {number} visited how many words the search has reached so far
 */

/**
 * A ladder between two words, or the reason why there is none.
 * @typedef {object} Solution
 * @property {string} from
 * @property {string} to
 * @property {number | null} steps
 * @property {string[] | null} ladder
 * @property {string[][]} [letters] of each word, in a dictionary that compares other letters than it shows
 * @property {string} [reason]
 * @property {Level[]} [levels] only if a trace was requested
 */

/**
 * A word that is on some of the shortest ladders.
 * @typedef {object} RungWord
 * @property {string} word
 * @property {number} share the fraction of those ladders that use it
 * @property {string[]} next the words of the next rung that it leads to
 */

/**
 * The words that the shortest ladders have at one step.
 * @typedef {object} Rung
 * @property {RungWord[]} words the most used ones
 * @property {number} others how many more there are
 */

/**
 * All the shortest ladders, in a size to draw. Their number is a string, since it can outgrow a number.
 * @typedef {Solution & {ladders: string, rungs: Rung[]}} Outline
 */

/**
 * Two words to join.
 * @typedef {object} Puzzle
 * @property {string} from
 * @property {string} to
 * @property {number} steps its par
 * @property {string[]} ladder the answer to show
 * @property {string} [date] only on a daily puzzle
 */

/**
 * How fast one algorithm was.
 * @typedef {object} Timing
 * @property {string} algorithm
 * @property {number} pairs how many it solved, which is 0 if it ran out of time
 * @property {number} ns_per_query
 * @property {number} words_visited by the search that was timed
 * @property {number} speed_up over the naive solver, or 0 if that ran out of time
 */

/**
 * The reply of each route, as far as the page uses it.
 * @typedef {object} Replies
 * @property {Dictionary} board
 * @property {Solution} solve
 * @property {Outline} outline
 * @property {{word: string, listed: boolean, suggestions: string[]}} spell
 * @property {{puzzle: Puzzle | null}} daily
 * @property {Puzzle[]} puzzle
 * @property {{left: number | null}} check
 * @property {{algorithms: Timing[]}} bench
 */

/** @import { Params } from "./links.js" */

import { queryString } from "./links.js";

/** A failed request, with a message that can be shown as it is. */
export class ApiError extends Error {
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
 * Returns a route's reply, or throws an ApiError.
 * @template {keyof Replies} Route
 * @param {Route} route
 * @param {Params} params
 * @param {AbortSignal} signal
 * @returns {Promise<Replies[Route]>}
 */
export async function request(route, params, signal) {
  let response;
  let reply;
  try {
    // The URL is relative, so the page also works under a proxy's prefix.
    response = await fetch(`api/${route}?${queryString(params)}`, { signal });
    reply = await response.json();
  } catch {
    signal.throwIfAborted();
    throw new ApiError("The server is not answering.", 0);
  }
  if (!response.ok) {
    const capitalized = String(reply.error).replace(/^[a-z]/, (first) => first.toUpperCase());
    throw new ApiError(`${capitalized}.`, response.status);
  }
  return reply;
}

/**
 * Returns what to tell the reader about an error.
 * @param {unknown} error
 */
export function errorMessage(error) {
  return error instanceof ApiError ? error.message : "Something went wrong on this page.";
}
