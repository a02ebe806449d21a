// The end of a game.

/** @import { Game } from "./game.js" */
/** @import { ViewContext } from "./main.js" */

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
 * @param {number | undefined} streak if it could be worked out
 */
export function summary({ edition }, game, streak) {
  const { puzzle, words, hints, status } = game;
  const headline = headlineOf(game);
  announce(`${headline} ${say("answerIs", { words: puzzle.answer.map(({ text }) => text).join(", ") })}`);
  const similarPuzzle = { length: words[0].letters.length, steps: puzzle.par };
  const nextPuzzleNote = html("p", { class: "muted", hidden: true }, say("nextPuzzle"));
  if (puzzle.date === today()) {
    edition.puzzleOn(addDays(puzzle.date, 1)).then((next) => nextPuzzleNote.toggleAttribute("hidden", !next), () => {});
  }
  return html("section", { class: "card narrow" },
    html("h2", { tabindex: -1 }, headline),
    figures([
      [say("steps"), status === "won" ? formatNumber(words.length - 1) : "–"],
      [say("par"), formatNumber(puzzle.par)],
      [say("hints"), formatNumber(hints)],
      [say("dayStreak"), streak === undefined ? "–" : formatNumber(streak)],
    ]),
    laddersSideBySide(game, edition.alphabet.direction),
    html("div", { class: "row" },
      copyButton(say("share"), shareText(game), { class: "primary" }),
      buttonLink(hashFor("practice", similarPuzzle), say("anotherPuzzle")),
      edition.file.api && buttonLink(hashFor("solve", { from: puzzle.from, to: puzzle.to }), say("allAnswers")),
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
 * @param {string} direction
 */
function laddersSideBySide({ puzzle, words, status }, direction) {
  const playersLadder = ladderList(words, direction, say("yourLadder"));
  playersLadder.classList.toggle("won", status === "won");
  const answerTitle = say(puzzle.answer.length - 1 === puzzle.par ? "atPar" : "oneAnswer");
  return html("div", { class: "side-by-side" },
    html("div", {}, html("h3", {}, say("yours")), playersLadder),
    html("div", {}, html("h3", {}, answerTitle), ladderList(puzzle.answer, direction, answerTitle)),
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
