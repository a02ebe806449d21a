// The Play view: a game of today's puzzle, of another day's, or between two words.

/** @import { Game, Puzzle } from "./game.js" */
/** @import { ViewContext } from "./main.js" */

import { GameBoard } from "./board.js";
import { today } from "./dates.js";
import { announce, html } from "./dom.js";
import { newGame, Referee } from "./game.js";
import { modeLinks } from "./modes.js";
import { loadDailyPuzzle, loadPairPuzzle } from "./puzzles.js";
import { currentStreak, dailyGames } from "./saved.js";
import { loadInto } from "./widgets.js";
import { formatDate, say } from "./wording.js";

/**
 * Renders the game that the link names, as far as it has been played.
 * @param {ViewContext} context
 */
export async function renderPlay(context) {
  const { root, params, edition, storage, signal } = context;
  const mode = modeOf(params);
  const container = html("div", { class: "play" });
  root.replaceChildren(modeLinks(mode), container);

  /** @type {GameBoard | undefined} */
  let board;
  await loadInto(container, signal, async () => {
    const game = await loadGame(context);
    if (game instanceof HTMLElement) {
      return [game];
    }
    const { puzzle } = game;
    const list = await edition.words(puzzle.answer[0].letters.length);
    const task = say("task", { from: puzzle.from, to: puzzle.to, par: puzzle.par });
    const streakNote = html("span");
    async function updateStreak() {
      const streak = await currentStreak(edition, storage, today());
      const isCurrent = puzzle.date !== undefined && (puzzle.date >= today() || mode === "play");
      streakNote.textContent = isCurrent && streak > 0 ? ` ${say("streak", { count: streak })}` : "";
      return streak;
    }
    announce(task);
    board = new GameBoard(context, game, new Referee(puzzle, list, edition.alphabet), updateStreak);
    await Promise.all([updateStreak(), board.draw()]);
    return [html("h1", {}, titleOf(puzzle, mode)), html("p", { class: "muted task" }, task, streakNote), board.element];
  });
  board?.focus();
}

/**
 * Returns the link's game, or a card that says why there is none.
 * @param {ViewContext} context
 * @returns {Promise<Game | HTMLElement>}
 */
async function loadGame(context) {
  const { edition, storage, params } = context;
  const { from, to, date = today() } = Object.fromEntries(params);
  // A game that was begun keeps its puzzle, even if the dictionary has since changed.
  const begun = from && to ? storage.load({ from, to }) : await dailyGames(edition, storage)(date);
  if (begun) {
    return begun;
  }
  const puzzle = from && to ? await loadPairPuzzle(context, "play") : await loadDailyPuzzle(context, date);
  if (puzzle instanceof HTMLElement) {
    return puzzle;
  }
  return storage.load(puzzle) ?? newGame(puzzle, today());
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
  return say(mode === "practice" ? "practice" : "puzzleForYou");
}
