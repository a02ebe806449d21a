// Games in the browser's storage. Every later page must read these keys and fields: see browser/released.test.js.
// Storage may be full, off or tampered with, and then the game goes on without it.

/** @import { Puzzle } from "./api.js" */

import { daysFromToday, today } from "./dates.js";

/**
 * A game in progress or over.
 * @typedef {object} Game
 * @property {Puzzle} puzzle
 * @property {string[]} words the ladder so far, from the puzzle's first word
 * @property {(number | null)[]} left the fewest steps from each of those words to the target; null at a dead end
 * @property {number} hints how many were given
 * @property {"playing" | "won" | "gave-up"} status
 * @property {boolean} [onTheDay] whether it is a daily puzzle that was won on its date
 */

const dayKeyPrefix = "wordladder:day:";
const pairKeyPrefix = "wordladder:pair:";

/** How many games of pairs are kept, beside the one being saved. Daily games are all kept. */
const maxPairGames = 50;

/**
 * Returns the storage key of a day's game.
 * @param {string} date
 */
export function dayKey(date) {
  return dayKeyPrefix + date;
}

/**
 * Returns the storage key of the game between two words.
 * @param {string} from
 * @param {string} to
 */
export function pairKey(from, to) {
  return `${pairKeyPrefix}${from}:${to}`;
}

/**
 * Returns a game with no step taken.
 * @param {Puzzle} puzzle
 * @returns {Game}
 */
export function newGame(puzzle) {
  return { puzzle, words: [puzzle.from], left: [puzzle.steps], hints: 0, status: "playing" };
}

/**
 * Returns a saved game, or undefined if it is missing or damaged.
 * @param {string} key
 * @returns {Game | undefined}
 */
export function loadGame(key) {
  try {
    /** @type {Game} */
    const game = JSON.parse(localStorage.getItem(key) ?? "");
    const startsAtFirstWord = game.words[0] === game.puzzle.from;
    const hasAnswer = game.puzzle.ladder.length > 1;
    const hasStepsLeftForEachWord = game.left.length === game.words.length;
    return startsAtFirstWord && hasAnswer && hasStepsLeftForEachWord ? game : undefined;
  } catch {
    return undefined;
  }
}

/**
 * Saves a game if it can, and removes games of pairs past the limit.
 * @param {string} key
 * @param {Game} game
 */
export function saveGame(key, game) {
  try {
    localStorage.setItem(key, JSON.stringify(game));
    const otherPairKeys = Object.keys(localStorage).filter((other) => other.startsWith(pairKeyPrefix) && other !== key);
    for (const surplusKey of otherPairKeys.slice(maxPairGames)) {
      localStorage.removeItem(surplusKey);
    }
  } catch {
    // The game goes on unsaved.
  }
}

/** Returns how many days in a row had their puzzle won on the day. Today's may be still to come. */
export function currentStreak() {
  const todaysGame = loadGame(dayKey(today()));
  if (todaysGame?.status === "gave-up") {
    return 0;
  }
  let streak = todaysGame?.onTheDay ? 1 : 0;
  let daysAgo = 1;
  while (loadGame(dayKey(daysFromToday(-daysAgo)))?.onTheDay) {
    streak++;
    daysAgo++;
  }
  return streak;
}
