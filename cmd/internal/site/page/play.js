// The Play view: a game of today's puzzle, of another day's, or between two words.

/** @import { Game, Puzzle } from "./game.js" */
/** @import { ViewContext } from "./main.js" */

import { GameBoard } from "./board.js";
import { addDays, today } from "./dates.js";
import { announce, html, svg } from "./dom.js";
import { isTouched, newGame, Referee } from "./game.js";
import { hashFor, navigate } from "./links.js";
import { modeLinks } from "./modes.js";
import { loadDailyPuzzle, loadPairPuzzle } from "./puzzles.js";
import { dailyGames, isPending, streaks } from "./saved.js";
import { loadInto } from "./widgets.js";
import { formatDate, say } from "./wording.js";

/**
 * Renders the game that the link names, as far as it has been played.
 * @param {ViewContext} context
 */
export async function renderPlay(context) {
  const { root, params, catalog, storage, signal } = context;
  const mode = modeOf(params);
  const container = html("div", { class: "play" });
  root.replaceChildren(modeLinks(mode), container);

  /** @type {GameBoard | undefined} */
  let board;
  if (mode === "play") {
    watchForMidnight(context, () => board?.isInUse() ?? false);
  }
  await loadInto(container, signal, async () => {
    const game = await loadGame(context);
    const yesterdayLink = mode === "play" && await linkToYesterday(context);
    if (game instanceof HTMLElement) {
      return [game, yesterdayLink];
    }
    const { puzzle } = game;
    const list = await catalog.words(puzzle.answer[0].letters.length);
    signal.throwIfAborted();
    const task = say("task", { from: puzzle.from, to: puzzle.to, par: puzzle.par });
    const streakNote = html("span");
    const isOpen = mode === "play" || isPending(game, today());
    async function updateStreak() {
      const { streak } = await streaks(catalog, storage, today());
      const isCurrent = puzzle.date && (puzzle.date >= today() || isOpen);
      streakNote.textContent = isCurrent && streak > 0 ? ` ${say("streak", { count: streak })}` : "";
      return streak;
    }
    announce(task);
    board = new GameBoard(context, game, new Referee(puzzle, list, catalog.alphabet), updateStreak);
    await Promise.all([updateStreak(), board.draw()]);
    const taskNote = html("p", { class: "muted task" }, task, streakNote, " ", yesterdayLink);
    return [titleBar(puzzle, mode), taskNote, board.element];
  });
  board?.focus();
}

/**
 * Moves on to the new day's puzzle. A game that is in use stays, and its link gets its date, so that a reload keeps it.
 * @param {ViewContext} context
 * @param {() => boolean} isInUse
 */
function watchForMidnight({ root, signal }, isInUse) {
  const date = today();
  const timer = setInterval(() => {
    // To see a day's puzzle is to begin it, so a hidden tab waits.
    if (today() === date || document.hidden) {
      return;
    }
    clearInterval(timer);
    if (isInUse() && today() === addDays(date, 1)) {
      history.replaceState(null, "", hashFor("play", { date }));
      root.querySelector("nav")?.replaceWith(modeLinks("days"));
    } else {
      navigate(hashFor("play"));
    }
  }, 500);
  signal.addEventListener("abort", () => clearInterval(timer));
}

/**
 * Returns a link to yesterday's game, if that can still be won for the streak.
 * @param {ViewContext} context
 */
async function linkToYesterday({ catalog, storage }) {
  const date = addDays(today(), -1);
  const game = await dailyGames(catalog, storage)(date);
  return game && isPending(game, today()) && html("a", { href: hashFor("play", { date }) }, say("finishYesterday"));
}

/**
 * Returns the link's game, or a card that says why there is none.
 * @param {ViewContext} context
 * @returns {Promise<Game | HTMLElement>}
 */
async function loadGame(context) {
  const { catalog, storage, params } = context;
  const { from, to, date = today() } = Object.fromEntries(params);
  const isPair = Boolean(from && to);
  // A game that was begun keeps its puzzle, even if the dictionary has since changed.
  const begun = isPair ? storage.load({ from, to }) : await dailyGames(catalog, storage)(date);
  if (begun && (isPair || isTouched(begun))) {
    return begun;
  }
  const puzzle = isPair ? await loadPairPuzzle(context, "play") : await loadDailyPuzzle(context, date);
  if (puzzle instanceof HTMLElement) {
    return begun ?? puzzle;
  }
  const saved = storage.load(puzzle);
  if (saved && isTouched(saved)) {
    return saved;
  }
  const game = newGame(puzzle, saved?.begunOn ?? today());
  if (!saved && !isPair && date >= today()) {
    storage.save(game, 0); // To see a day's puzzle is to begin it. Any game with a move is to count as newer.
  }
  return game;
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
 * Returns the heading above a game, between the links to the rules and the statistics.
 * @param {Puzzle} puzzle
 * @param {string} mode
 */
function titleBar(puzzle, mode) {
  const title = puzzle.date ? formatDate(puzzle.date, "long") : say(mode === "practice" ? "practice" : "puzzleForYou");
  const chart = svg("svg", { viewBox: "0 0 16 16" }, svg("path", { d: "M3 14V8M8 14V2M13 14V6" }));
  return html("div", { class: "title-bar" },
    html("a", { href: hashFor("help"), "aria-label": say("howToPlay"), title: say("howToPlay") }, "?"),
    html("h1", {}, title),
    html("a", { href: hashFor("stats"), "aria-label": say("statistics"), title: say("statistics") }, chart),
  );
}
