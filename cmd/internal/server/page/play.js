// The Play view: a game of today's puzzle, of another day's, or between two words.

/** @import { Puzzle } from "./api.js" */
/** @import { ViewContext } from "./main.js" */

import { formatDate, today } from "./dates.js";
import { announce, html } from "./dom.js";
import { GameBoard } from "./game.js";
import { modeLinks } from "./modes.js";
import { loadDailyPuzzle, loadPairPuzzle } from "./puzzles.js";
import { currentStreak, dayKey, loadGame, newGame, pairKey } from "./storage.js";
import { plural } from "./text.js";
import { loadInto } from "./widgets.js";

/**
 * Renders the game that the link names, as far as it has been played.
 * @param {ViewContext} context
 */
export async function renderPlay(context) {
  const { from, to, date = today() } = Object.fromEntries(context.params);
  const isPair = Boolean(from && to);
  const mode = modeOf(context.params);
  const container = html("div");
  context.root.replaceChildren(modeLinks(mode), container);

  /** @type {GameBoard | undefined} */
  let board;
  await loadInto(container, context.signal, async () => {
    const puzzle = isPair ? await loadPairPuzzle(context, "play", from, to) : await loadDailyPuzzle(context, date);
    if (puzzle instanceof HTMLElement) {
      return [puzzle];
    }
    const storageKey = isPair ? pairKey(from, to) : dayKey(date);
    // A game that was begun keeps its puzzle, even if the dictionary has since changed the day's.
    const game = loadGame(storageKey) ?? newGame(puzzle);
    const streak = game.puzzle.date === today() ? currentStreak() : 0;
    const task = `From ${game.puzzle.from} to ${game.puzzle.to}, one letter at a time. Par ${game.puzzle.steps}.`;
    announce(task);
    board = new GameBoard(context, storageKey, game);
    return [
      html("h1", {}, titleOf(puzzle, mode)),
      html("p", { class: "muted" }, task, streak > 0 && ` Streak: ${plural(streak, "day")}.`),
      board.element,
    ];
  });
  board?.focus();
}

/**
 * Returns the way to play that a link comes from. Only Practice puts the steps beside a pair.
 * @param {URLSearchParams} params
 */
function modeOf(params) {
  const { from, to, steps, date = today() } = Object.fromEntries(params);
  if (from && to) {
    return steps ? "practice" : "own";
  }
  return date === today() ? "play" : "days";
}

/**
 * Returns the heading above a game.
 * @param {Puzzle} puzzle
 * @param {string} mode
 */
function titleOf(puzzle, mode) {
  if (puzzle.date) {
    return formatDate(puzzle.date, "long");
  }
  return mode === "practice" ? "Practice" : "A puzzle for you";
}
