import { ask } from "./api.js";
import { absolute, announce, copyButton, el, link, plural, show } from "./dom.js";
import { choice, linkForm, noLadder, wordField } from "./forms.js";
import { GameBoard } from "./game.js";
import { dateName, load, save, streak, today } from "./storage.js";
import { letters } from "./tiles.js";

/** @typedef {import("./dom.js").View} View @typedef {import("./api.js").Puzzle} Puzzle */

/** @param {string} current */
function modes(current) {
  return el("nav", { "aria-label": "Ways to play" }, ...[["play", "Today"], ["days", "Earlier days"], ["practice", "Practice"], ["own", "Your own"]].map(
    ([path, label]) => el("a", { href: link(path, {}), "aria-current": path === current && "page" }, label)));
}

/** @param {string} title @param {import("./dom.js").Child[]} children */
function message(title, ...children) {
  announce(title);
  return el("div", { class: "card narrow" }, el("h1", {}, title), ...children);
}

/** Today's puzzle, another day's, or one between two words. @param {View} view */
export async function playView(view) {
  const { from, to, date = today(), steps } = Object.fromEntries(view.params);
  const place = el("div");
  view.root.replaceChildren(modes(from && to ? (steps ? "practice" : "own") : date === today() ? "play" : "days"), place);
  /** @type {GameBoard | undefined} */ let board;
  await show(place, view.signal, async () => {
    const key = from && to ? `pair:${from}:${to}` : `day:${date}`;
    const puzzle = await (from && to ? pairPuzzle(view, "play", from, to) : dailyPuzzle(view, date));
    if (puzzle instanceof HTMLElement) return [puzzle];
    // A game that was begun keeps its puzzle, even if the dictionary has since changed the day's.
    const game = load(key) ?? newGame(puzzle);
    const days = game.puzzle.date === today() ? streak() : 0;
    const task = `From ${game.puzzle.from} to ${game.puzzle.to}, one letter at a time. Par ${game.puzzle.steps}.`;
    announce(task);
    board = new GameBoard(view, key, game);
    return [el("h1", {}, puzzle.date ? dateName(puzzle.date, { weekday: "long", day: "numeric", month: "long" }) : steps ? "Practice" : "A puzzle for you"),
      el("p", { class: "soft" }, task, days > 0 && ` Streak: ${plural(days, "day")}.`), board.element];
  });
  board?.focus();
}

/** @param {Puzzle} puzzle @returns {import("./storage.js").Game} */
function newGame(puzzle) {
  return { puzzle, words: [puzzle.from], left: [puzzle.steps], hints: 0, status: "playing" };
}

/** @param {View} view @param {string} date */
async function dailyPuzzle({ signal }, date) {
  // A friend's link may come from where it is tomorrow already.
  if (date > today(-1)) return message("Not yet", el("p", {}, "That day’s puzzle is still a secret. ", el("a", { href: link("play", {}) }, "Play today’s"), "."));
  const { puzzle } = await ask("daily", { date }, signal);
  return puzzle ?? message("No daily puzzle", el("p", {}, "This dictionary has too few ladders for a new one each day. You can still ",
    el("a", { href: link("practice", {}) }, "practise"), ", or ", el("a", { href: link("own", {}) }, "set your own"), "."));
}

/**
 * Par is the true shortest, though the answer shown keeps to clean and familiar words.
 * @param {View} view @param {string} path @param {string} from @param {string} to
 * @returns {Promise<Puzzle | HTMLElement>} the puzzle, or why there is none
 */
async function pairPuzzle(view, path, from, to) {
  const shortest = await ask("solve", { from, to }, view.signal);
  const answer = await ask("solve", { from, to, familiar: true, clean: true }, view.signal);
  if (!answer.ladder || shortest.steps === null) return noLadder(view, path, answer);
  if (shortest.steps === 0) return message("Too easy", el("p", {}, "A puzzle needs two different words."));
  return { from: answer.from, to: answer.to, steps: shortest.steps, ladder: answer.ladder };
}

/** @param {View} view */
export function daysView({ root }) {
  const outcomes = { playing: "Begun", won: "Solved ✓", "gave-up": "Gave up" };
  const days = Array.from({ length: 28 }, (_, i) => today(i + 1)).map((date) => {
    const status = load(`day:${date}`)?.status;
    return el("li", {}, el("a", { class: "button", href: link("play", { date }) },
      dateName(date, { weekday: "short", day: "numeric", month: "short" }), el("span", { class: "soft" }, status ? outcomes[status] : "Not played")));
  });
  root.replaceChildren(modes("days"), el("h1", {}, "Earlier days"), el("ul", { class: "days" }, ...days),
    linkForm("play", "Play", [el("label", { class: "field" }, "Another day", el("input", { type: "date", name: "date", required: true, min: "2000-01-01", max: today() }))]));
}

/** With a length and a par in the address, it draws such a puzzle and goes there. @param {View} view */
export async function practiceView({ root, params, board, signal }) {
  const [length, steps] = [Number(params.get("length")), Number(params.get("steps"))];
  const place = el("div");
  root.replaceChildren(modes("practice"), el("h1", {}, "Practice"), board.lengths.length === 0
    ? el("p", { class: "state" }, "No two words of this dictionary are one step apart.")
    : linkForm("practice", "New puzzle", [
      choice("Letters", "length", board.lengths.toSorted((a, b) => a - b), length || board.lengths[0]),
      choice("Par", "steps", [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 12, 15], steps || 4)]), place);
  if (!length || !steps) return;
  await show(place, signal, async () => {
    const [puzzle] = await ask("puzzle", { length, steps, varied: true, clean: true }, signal);
    if (!puzzle) return [el("p", { class: "problem", role: "alert" }, `No puzzle has ${plural(length, "letter")} and par ${steps}. Try another length or par.`)];
    save(`pair:${puzzle.from}:${puzzle.to}`, newGame(puzzle));
    location.replace(link("play", { from: puzzle.from, to: puzzle.to, steps }));
    return [];
  });
}

/** @param {View} view */
export async function ownView(view) {
  const { from, to } = Object.fromEntries(view.params);
  const place = el("div");
  view.root.replaceChildren(modes("own"), el("h1", {}, "Set your own"), el("p", { class: "soft" }, "Choose two words, and send a friend the link."),
    linkForm("own", "Make a link", [wordField("From", "from", view.params), wordField("To", "to", view.params)]), place);
  if (!from || !to) return;
  await show(place, view.signal, async () => {
    const puzzle = await pairPuzzle(view, "own", from, to);
    if (puzzle instanceof HTMLElement) return [puzzle];
    const address = link("play", { from: puzzle.from, to: puzzle.to });
    announce(`Your puzzle is ready. Par ${puzzle.steps}.`);
    return [el("div", { class: "card narrow" }, el("h2", {}, `${plural(letters(puzzle.from).length, "letter")}, par ${puzzle.steps}`), el("p", { class: "shared" }, absolute(address)),
      el("div", { class: "row" }, copyButton("Copy link", absolute(address), { class: "primary" }), el("a", { class: "button", href: address }, "Play it")))];
  });
}
