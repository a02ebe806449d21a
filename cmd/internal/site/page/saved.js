// A player's daily games in this dictionary, and the streaks and statistics that they make.
// One address may have served another dictionary before, and one game may have had another address.

/** @import { Catalog } from "./catalog.js" */
/** @import { Game } from "./game.js" */
/** @import { GameStorage, StoredGame } from "./storage.js" */

import { addDays } from "./dates.js";
import { hasSameEnds, isInTime, isTouched } from "./game.js";

/** Wins that are more steps over par than this are counted with it. */
const mostOverPar = 4;

/**
 * Returns whether a daily game is of this dictionary, which may since have lost a word or changed that day's puzzle.
 * @param {Catalog} catalog
 * @param {StoredGame} game
 */
async function isOfCatalog(catalog, { puzzle, isFromElsewhere }) {
  const current = await catalog.puzzleOn(puzzle.date ?? "");
  if (isFromElsewhere) {
    return current !== undefined && hasSameEnds(current, puzzle);
  }
  if (current?.from === puzzle.from && current.to === puzzle.to) {
    return true;
  }
  const list = await catalog.words(puzzle.answer[0].letters.length);
  const listed = puzzle.answer.filter(({ text }) => list.find(text)).length;
  return listed > 1 && 3 * listed >= 2 * puzzle.answer.length;
}

/**
 * Returns a function that gives the game of a date, if one was begun. Of several, the one that got furthest counts.
 * @param {Catalog} catalog
 * @param {GameStorage} storage
 */
export function dailyGames(catalog, storage) {
  const games = storage.all();
  return async (/** @type {string} */ date) => {
    for (const game of games) {
      if (game.puzzle.date === date && await isOfCatalog(catalog, game)) {
        return game;
      }
    }
    return undefined;
  };
}

/**
 * Returns whether an unfinished game could still be won for the streak.
 * @param {Game} game
 * @param {string} today
 */
export function isPending(game, today) {
  return game.status === "playing" && isInTime(game, today);
}

/**
 * Returns how many daily puzzles in a row have been won in time, now and at best.
 * A day that may still be won breaks nothing, and nor does one that has no puzzle.
 * @param {Catalog} catalog
 * @param {GameStorage} storage
 * @param {string} today
 */
export async function streaks(catalog, storage, today) {
  const gameOn = dailyGames(catalog, storage);
  const firstWin = storage.all().flatMap(({ puzzle, onTheDay }) => onTheDay && puzzle.date || []).sort()[0] ?? today;
  // A friend's link may have let tomorrow's be won, and that counts once today's is.
  const last = (await gameOn(today))?.onTheDay ? addDays(today, 1) : today;
  let streak = 0;
  let bestStreak = 0;
  for (let date = firstWin; date <= last; date = addDays(date, 1)) {
    const game = await gameOn(date);
    const isOpen = date >= today ? date > today || game?.status !== "gave-up" : game && isPending(game, today);
    if (game?.onTheDay) {
      streak++;
      bestStreak = Math.max(bestStreak, streak);
    } else if (!isOpen && (date === today || await catalog.puzzleOn(date))) {
      streak = 0;
    }
  }
  return { streak, bestStreak };
}

/**
 * Returns the figures of all the daily games that the player has made a move in.
 * @param {Catalog} catalog
 * @param {GameStorage} storage
 * @param {string} today
 */
export async function statistics(catalog, storage, today) {
  const dates = new Set(storage.all().flatMap(({ puzzle }) => puzzle.date ?? []));
  const games = await Promise.all([...dates].map(dailyGames(catalog, storage)));
  const played = games.flatMap((game) => game && isTouched(game) ? game : []);
  const wins = played.filter(({ status }) => status === "won");
  const winsByOverPar = Array.from({ length: mostOverPar + 1 }, () => 0);
  for (const { words, puzzle } of wins) {
    winsByOverPar[Math.max(0, Math.min(words.length - 1 - puzzle.par, mostOverPar))]++;
  }
  return { played: played.length, won: wins.length, winsByOverPar, ...await streaks(catalog, storage, today) };
}
