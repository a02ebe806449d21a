import { absolute, announce, copyButton, el, figures, link, plural } from "./dom.js";
import { streak } from "./storage.js";
import { ladder, letters } from "./tiles.js";

/** @typedef {import("./storage.js").Game} Game */

/** Has no word of any ladder: only whether each step came nearer, kept level or went further off. @param {Game} game */
function shareText({ puzzle, words, left, hints, status }) {
  const marks = left.slice(1).map((steps, i) => ["🟢", "🟨", "🔻"][1 + Math.sign((steps ?? 1e9) - (left[i] ?? 1e9))]);
  const score = status === "won" ? plural(words.length - 1, "step") : "gave up";
  const address = absolute(link("play", puzzle.date ? { date: puzzle.date } : { from: puzzle.from, to: puzzle.to }));
  return [`Word Ladder ${puzzle.date ?? "puzzle"}: ${score}, par ${puzzle.steps}${hints > 0 ? `, ${plural(hints, "hint")}` : ""}`, marks.join(""), address].filter(Boolean).join("\n");
}

/** The end of a game: the player's ladder beside the answer. @param {import("./dom.js").View} view @param {Game} game */
export function summary({ params }, game) {
  const { puzzle, words, hints, status } = game;
  const over = words.length - 1 - puzzle.steps;
  const verdict = status === "gave-up" ? "Here is one way" : over > 0 ? `Solved, ${over} over par` : "Solved at par!";
  const yours = ladder(words, "Your ladder");
  yours.classList.toggle("won", status === "won");
  announce(`${verdict} The answer: ${puzzle.ladder.join(", ")}.`);
  const answer = puzzle.ladder.length - 1 === puzzle.steps ? "At par" : "In familiar words";
  return el("section", { class: "card narrow" }, el("h2", { tabindex: -1 }, verdict),
    figures([["steps", status === "won" ? words.length - 1 : "–"], ["par", puzzle.steps], ["hints", hints], ["day streak", streak()]]),
    el("div", { class: "pair" }, el("div", {}, el("h3", {}, "Yours"), yours), el("div", {}, el("h3", {}, answer), ladder(puzzle.ladder, answer))),
    el("div", { class: "row" }, copyButton("Share", shareText(game), { class: "primary" }),
      el("a", { class: "button", href: link("practice", { length: letters(puzzle.from).length, steps: params.get("steps") ?? puzzle.steps }) }, "Another puzzle"),
      el("a", { class: "button", href: link("solve", { from: puzzle.from, to: puzzle.to }) }, "All answers")),
    puzzle.date !== undefined && el("p", { class: "soft" }, "There is a new puzzle every day at midnight."));
}
