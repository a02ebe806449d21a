/**
 * A game in progress or over. Each of left is the steps still needed after the word at that place.
 * @typedef {object} Game
 * @property {import("./api.js").Puzzle} puzzle
 * @property {string[]} words
 * @property {(number | null)[]} left
 * @property {number} hints
 * @property {"playing" | "won" | "gave-up"} status
 * @property {boolean} [onTheDay] set for a daily puzzle that was won on its date
 */

const prefix = "wordladder:";
const mostPracticeGames = 50;

/** Storage may be full, off or tampered with, and the game goes on without it. @param {string} key @returns {Game | undefined} */
export function load(key) {
  try {
    const game = JSON.parse(localStorage.getItem(prefix + key) ?? "");
    return game.words[0] === game.puzzle.from && game.puzzle.ladder.length > 1 && game.left.length === game.words.length ? game : undefined;
  } catch {
    return undefined;
  }
}

/** @param {string} key @param {Game} game */
export function save(key, game) {
  try {
    localStorage.setItem(prefix + key, JSON.stringify(game));
    const others = Object.keys(localStorage).filter((other) => other.startsWith(`${prefix}pair:`) && other !== prefix + key);
    others.slice(mostPracticeGames).forEach((other) => localStorage.removeItem(other));
  } catch {
    // See load.
  }
}

/** Returns a date as 2027-01-04, by the player's own calendar. @param {number} [daysAgo] */
export function today(daysAgo = 0) {
  const now = new Date();
  return new Date(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate() - daysAgo)).toISOString().slice(0, 10);
}

/** Counts the days in a row whose puzzle was won on the day. Today's may be still to come. */
export function streak() {
  const wasWon = (/** @type {number} */ daysAgo) => load(`day:${today(daysAgo)}`)?.onTheDay;
  const first = wasWon(0) || load(`day:${today()}`)?.status === "gave-up" ? 0 : 1;
  let days = 0;
  while (wasWon(first + days)) days++;
  return days;
}

/** @param {string} date @param {Intl.DateTimeFormatOptions} format */
export function dateName(date, format) {
  return new Date(`${date}T12:00`).toLocaleDateString("en-GB", format);
}
