// The server's API: the types of its replies, and how to request one.

/**
 * One level of a breadth-first search.
 * @typedef {object} Level
 * @property {"start" | "target"} side the end that it spreads from
 * @property {number} depth
 * @property {number} reached how many words are on this level
 * @property {number} [met] how many of those the other side had reached already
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
 */

/**
 * A word that is on some of the shortest ladders.
 * @typedef {object} RungWord
 * @property {string} word
 * @property {number} [share] the fraction of those ladders that use it, where that is known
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
 * What one algorithm did.
 * @typedef {object} Run
 * @property {Level[]} levels none if it ran out of time
 * @property {number} ns_per_query
 * @property {number} words_visited
 * @property {number} speed_up over the naive solver, or 0 if that ran out of time
 */

/**
 * The two ways to find one word's neighbours.
 * @typedef {object} LessonWord
 * @property {string} word
 * @property {{pattern: string, words: string[], more: number}[]} patterns
 * @property {number | null} comparisons null if the naive solver ran out of time
 */

/**
 * The three algorithms on one pair. The lesson has a few words of each level.
 * @typedef {Solution & {words: number, skipped: number, runs: Run[], lesson: LessonWord[][]}} Comparison
 */

/**
 * The reply of each route, as far as the page uses it.
 * @typedef {object} Replies
 * @property {Solution} solve
 * @property {Outline} outline
 * @property {{word: string, listed: boolean, suggestions: string[]}} spell
 * @property {Comparison} compare
 * @property {{ladder: string[]}[]} chain
 * @property {{ladder: string[]}[]} puzzle
 */

/** @import { Params } from "../links.js" */

import { queryString } from "../links.js";
import { fetchJson } from "../network.js";

/**
 * Returns a route's reply, or throws a RequestError.
 * @template {keyof Replies} Route
 * @param {Route} route
 * @param {Params} params
 * @param {AbortSignal} signal
 * @param {string} [body] for a route that takes one
 * @returns {Promise<Replies[Route]>}
 */
export function request(route, params, signal, body) {
  return fetchJson(`api/${route}?${queryString(params)}`, { signal, body });
}
