// The end of a game.

/** @import { ViewContext } from "./main.js" */
/** @import { Game } from "./storage.js" */

import { announce, html } from "./dom.js";
import { absoluteUrl, hashFor } from "./links.js";
import { currentStreak } from "./storage.js";
import { plural, splitLetters } from "./text.js";
import { ladderList } from "./tiles.js";
import { buttonLink, copyButton, figures } from "./widgets.js";

/**
 * Returns the card of a finished game, and announces its result.
 * @param {ViewContext} context
 * @param {Game} game
 */
export function summary({ params }, game) {
  const { puzzle, words, hints, status } = game;
  const headline = headlineOf(game);
  announce(`${headline} The answer: ${puzzle.ladder.join(", ")}.`);
  const similarPuzzle = { length: splitLetters(puzzle.from).length, steps: params.get("steps") ?? puzzle.steps };
  return html("section", { class: "card narrow" },
    html("h2", { tabindex: -1 }, headline),
    figures({
      "steps": status === "won" ? words.length - 1 : "–",
      "par": puzzle.steps,
      "hints": hints,
      "day streak": currentStreak(),
    }),
    laddersSideBySide(game),
    html("div", { class: "row" },
      copyButton("Share", shareText(game), { class: "primary" }),
      buttonLink(hashFor("practice", similarPuzzle), "Another puzzle"),
      buttonLink(hashFor("solve", { from: puzzle.from, to: puzzle.to }), "All answers"),
    ),
    puzzle.date !== undefined && html("p", { class: "muted" }, "There is a new puzzle every day at midnight."),
  );
}

/**
 * Returns how a game ended, in a few words.
 * @param {Game} game
 */
function headlineOf({ puzzle, words, status }) {
  if (status === "gave-up") {
    return "Here is one way";
  }
  const overPar = words.length - 1 - puzzle.steps;
  return overPar > 0 ? `Solved, ${overPar} over par` : "Solved at par!";
}

/**
 * Returns the player's ladder beside the answer.
 * @param {Game} game
 */
function laddersSideBySide({ puzzle, words, status }) {
  const playersLadder = ladderList(words, "Your ladder");
  playersLadder.classList.toggle("won", status === "won");
  const isAnswerAtPar = puzzle.ladder.length - 1 === puzzle.steps;
  const answerTitle = isAnswerAtPar ? "At par" : "In familiar words";
  return html("div", { class: "side-by-side" },
    html("div", {}, html("h3", {}, "Yours"), playersLadder),
    html("div", {}, html("h3", {}, answerTitle), ladderList(puzzle.ladder, answerTitle)),
  );
}

/**
 * Returns the text to share: the score, a mark for each step, and the puzzle's link. It gives no answer away.
 * @param {Game} game
 */
function shareText({ puzzle, words, left, hints, status }) {
  const score = [status === "won" ? plural(words.length - 1, "step") : "gave up", `par ${puzzle.steps}`];
  if (hints > 0) {
    score.push(plural(hints, "hint"));
  }
  const lines = [`Word Ladder ${puzzle.date ?? "puzzle"}: ${score.join(", ")}`];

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
