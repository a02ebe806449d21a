// The end of a game.

/** @import { Game } from "./game.js" */
/** @import { Catalog } from "./catalog.js" */
/** @import { ViewContext } from "./main.js" */
/** @import { Word } from "./words.js" */

import { addDays, today } from "./dates.js";
import { announce, html } from "./dom.js";
import { absoluteUrl, hashFor } from "./links.js";
import { ladderList } from "./tiles.js";
import { buttonLink, copyButton, figures } from "./widgets.js";
import { formatNumber, say } from "./wording.js";

/**
 * Returns the card of a finished game, and announces its result.
 * @param {ViewContext} context
 * @param {Game} game
 * @param {Word[]} answer the one to show
 * @param {number | undefined} streak if it could be worked out
 */
export function summary({ catalog, storage }, game, answer, streak) {
  const { puzzle, words, hints, status } = game;
  const headline = headlineOf(game);
  const warning = storage.hasUnsaved && say("notSaved");
  const answerText = say("answerIs", { words: answer.map(({ text }) => text || "…").join(", ") });
  announce(`${headline} ${answerText} ${warning || ""}`.trim());
  const similarPuzzle = { length: words[0].letters.length, steps: puzzle.par };
  const nextPuzzleNote = html("p", { class: "muted", hidden: true }, say("nextPuzzle"));
  if (puzzle.date === today()) {
    catalog.puzzleOn(addDays(puzzle.date, 1)).then((next) => nextPuzzleNote.toggleAttribute("hidden", !next), () => {});
  }
  return html("section", { class: "card narrow" },
    html("h2", { tabindex: -1 }, headline),
    warning && html("p", { class: "problem" }, warning),
    figures([
      [say("steps"), status === "won" ? formatNumber(words.length - 1) : "–"],
      [say("par"), formatNumber(puzzle.par)],
      [say("hints"), formatNumber(hints)],
      [say("dayStreak"), streak === undefined ? "–" : formatNumber(streak)],
    ]),
    laddersSideBySide(game, answer, catalog),
    catalog.file.meanings !== "" && html("p", { class: "muted" }, say("tapForMeaning")),
    html("div", { class: "row" },
      copyButton(say("share"), shareText(game), { class: "primary" }),
      buttonLink(hashFor("practice", similarPuzzle), say("anotherPuzzle")),
      buttonLink(hashFor("stats"), say("statistics")),
      catalog.file.api && buttonLink(hashFor("solve", { from: puzzle.from, to: puzzle.to }), say("allAnswers")),
    ),
    nextPuzzleNote,
  );
}

/**
 * Returns how a game ended, in a few words.
 * @param {Game} game
 */
function headlineOf({ puzzle, words, status }) {
  if (status === "gave-up") {
    return say("gaveUpHeadline");
  }
  const overPar = words.length - 1 - puzzle.par;
  return overPar > 0 ? say("solvedOverPar", { count: overPar }) : say("solvedAtPar");
}

/**
 * Returns the player's ladder beside the answer.
 * @param {Game} game
 * @param {Word[]} answer
 * @param {Catalog} catalog
 */
function laddersSideBySide({ puzzle, words, status }, answer, { alphabet: { direction }, file: { meanings } }) {
  const withLink = (/** @type {Word} */ word) => {
    return { ...word, link: meanings.replaceAll("{word}", encodeURIComponent(word.text)) };
  };
  const playersLadder = ladderList(words.map(withLink), direction, say("yourLadder"));
  playersLadder.classList.toggle("won", status === "won");
  const answerTitle = say(answer.length - 1 === puzzle.par ? "atPar" : "oneAnswer");
  return html("div", { class: "side-by-side" },
    html("div", {}, html("h3", {}, say("yours")), playersLadder),
    html("div", {}, html("h3", {}, answerTitle), ladderList(answer.map(withLink), direction, answerTitle)),
  );
}

/**
 * Returns the text to share: the score, a mark for each step, and the puzzle's link. It gives no answer away.
 * @param {Game} game
 */
function shareText({ puzzle, words, left, hints, status }) {
  const result = status === "won" ? say("shareSteps", { count: words.length - 1 }) : say("shareGaveUp");
  const score = [result, say("sharePar", { par: puzzle.par })];
  if (hints > 0) {
    score.push(say("shareHints", { count: hints }));
  }
  const lines = [`${say("title")} ${puzzle.date ?? say("sharePuzzle")}: ${score.join(", ")}`];

  const distances = left.map((steps) => steps ?? Infinity);
  const marks = distances.slice(1).map((distance, i) => stepMark(distances[i], distance));
  if (marks.length > 0) {
    lines.push(marks.join(""));
  }

  const params = puzzle.date ? { date: puzzle.date } : { from: puzzle.from, to: puzzle.to };
  lines.push(absoluteUrl(hashFor("play", params)));
  return lines.join("\n");
}

/**
 * Returns the mark of a step that came nearer to the target, went further off, or kept level.
 * @param {number} distanceBefore
 * @param {number} distanceAfter
 */
function stepMark(distanceBefore, distanceAfter) {
  if (distanceAfter < distanceBefore) {
    return "🟢";
  }
  if (distanceAfter > distanceBefore) {
    return "🔻";
  }
  return "🟨";
}
