// A player's daily games in this dictionary, and the streak that they make.
// One address may have served another dictionary before, whose games are still in the same storage.

/** @import { Edition } from "./edition.js" */
/** @import { Game } from "./game.js" */
/** @import { GameStorage } from "./storage.js" */

import { addDays } from "./dates.js";

/** Of several games on one date, the one that got furthest counts. */
const statusesByPrecedence = ["playing", "gave-up", "won"];

/**
 * Returns whether a daily game is of this dictionary, which may since have lost a word or changed that day's puzzle.
 * @param {Edition} edition
 * @param {Game} game
 */
async function isOfEdition(edition, { puzzle }) {
  const current = await edition.puzzleOn(puzzle.date ?? "");
  if (current?.from === puzzle.from && current.to === puzzle.to) {
    return true;
  }
  const list = await edition.words(puzzle.answer[0].letters.length);
  const listed = puzzle.answer.filter(({ text }) => list.find(text)).length;
  return listed > 1 && 3 * listed >= 2 * puzzle.answer.length;
}

/**
 * Returns a function that gives the game of a date, if one was begun.
 * @param {Edition} edition
 * @param {GameStorage} storage
 */
export function dailyGames(edition, storage) {
  const games = storage.all();
  games.sort((a, b) => statusesByPrecedence.indexOf(b.status) - statusesByPrecedence.indexOf(a.status));
  return async (/** @type {string} */ date) => {
    for (const game of games) {
      if (game.puzzle.date === date && await isOfEdition(edition, game)) {
        return game;
      }
    }
    return undefined;
  };
}

/**
 * Returns how many daily puzzles in a row were won in time.
 * Today's may be still to come, and a day that the schedule leaves out breaks nothing.
 * @param {Edition} edition
 * @param {GameStorage} storage
 * @param {string} today
 */
export async function currentStreak(edition, storage, today) {
  const gameOn = dailyGames(edition, storage);
  const todaysGame = await gameOn(today);
  if (todaysGame?.status === "gave-up") {
    return 0;
  }
  let streak = 0;
  if (todaysGame?.onTheDay) {
    streak = (await gameOn(addDays(today, 1)))?.onTheDay ? 2 : 1;
  }
  const firstWin = storage.all().flatMap(({ puzzle, onTheDay }) => onTheDay && puzzle.date || []).sort()[0] ?? today;
  for (let date = addDays(today, -1); date >= firstWin; date = addDays(date, -1)) {
    if ((await gameOn(date))?.onTheDay) {
      streak++;
    } else if (await edition.puzzleOn(date)) {
      break;
    }
  }
  return streak;
}
