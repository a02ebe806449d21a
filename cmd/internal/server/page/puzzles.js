// Loading puzzles. Where there is none, these functions return a card that says why.

/** @import { Puzzle } from "./api.js" */
/** @import { Child } from "./dom.js" */
/** @import { ViewContext } from "./main.js" */

import { request } from "./api.js";
import { daysFromToday } from "./dates.js";
import { announce, html } from "./dom.js";
import { hashFor } from "./links.js";
import { noLadderCard } from "./no-ladder.js";

/**
 * Returns the puzzle of a date.
 * @param {ViewContext} context
 * @param {string} date
 * @returns {Promise<Puzzle | HTMLElement>}
 */
export async function loadDailyPuzzle({ signal }, date) {
  // A friend's link may come from where it is tomorrow already.
  if (date > daysFromToday(1)) {
    const todayLink = html("a", { href: hashFor("play") }, "Play today’s");
    return messageCard("Not yet", "That day’s puzzle is still a secret. ", todayLink, ".");
  }
  const { puzzle } = await request("daily", { date }, signal);
  if (puzzle) {
    return puzzle;
  }
  return messageCard("No daily puzzle",
    "This dictionary has too few ladders for a new one each day. You can still ",
    html("a", { href: hashFor("practice") }, "practise"),
    ", or ",
    html("a", { href: hashFor("own") }, "set your own"),
    ".",
  );
}

/**
 * Returns the puzzle between two words. Par is the true shortest, though the answer keeps to clean and familiar words.
 * @param {ViewContext} context
 * @param {string} path the view that the card's links open
 * @param {string} from
 * @param {string} to
 * @returns {Promise<Puzzle | HTMLElement>}
 */
export async function loadPairPuzzle(context, path, from, to) {
  const shortest = await request("solve", { from, to }, context.signal);
  const answer = await request("solve", { from, to, familiar: true, clean: true }, context.signal);
  if (!answer.ladder || shortest.steps === null) {
    return noLadderCard(context, path, answer);
  }
  if (shortest.steps === 0) {
    return messageCard("Too easy", "A puzzle needs two different words.");
  }
  return { from: answer.from, to: answer.to, steps: shortest.steps, ladder: answer.ladder };
}

/**
 * Returns a card with a title and a paragraph, and announces the title.
 * @param {string} title
 * @param {Child[]} paragraph
 */
function messageCard(title, ...paragraph) {
  announce(title);
  return html("div", { class: "card narrow" }, html("h1", {}, title), html("p", {}, ...paragraph));
}
