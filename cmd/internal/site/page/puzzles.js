// Loading puzzles. Where there is none, these functions return a card that says why.

/** @import { Child } from "./dom.js" */
/** @import { Puzzle } from "./game.js" */
/** @import { ViewContext } from "./main.js" */

import { differences, typedLetters, typedWord } from "./alphabet.js";
import { addDays, isDate, today } from "./dates.js";
import { html } from "./dom.js";
import { puzzleBetween } from "./draw.js";
import { hashFor } from "./links.js";
import { suggestionsFor } from "./typos.js";
import { buttonLink, messageCard, typoNote } from "./widgets.js";
import { formatDate, say } from "./wording.js";

/**
 * Returns the puzzle of a date.
 * @param {ViewContext} context
 * @param {string} date
 * @returns {Promise<Puzzle | HTMLElement>}
 */
export async function loadDailyPuzzle(context, date) {
  const todayLink = buttonLink(hashFor("play"), say("today"));
  if (!isDate(date)) {
    return messageCard(say("badDate"), html("p", {}, say("badDateWhy", { date })), todayLink);
  }
  // A friend's link may come from where it is tomorrow already.
  if (date > addDays(today(), 1)) {
    return messageCard(say("notYet"), html("p", {}, say("notYetWhy")), todayLink);
  }
  return await context.edition.puzzleOn(date) ?? noDailyCard(context, date);
}

/**
 * Returns a card that says why a date has no puzzle, and what can be played instead.
 * @param {ViewContext} context
 * @param {string} date
 */
export async function noDailyCard({ edition }, date) {
  if (edition.playableLengths.length === 0) {
    return messageCard(say("noDaily"), html("p", {}, say("noNeighbors")));
  }
  const { isScheduled, years } = edition.file;
  const year = Number.parseInt(date);
  const isYearCovered = years.length === 0 || years.includes(year);
  const isTooSmall = !isScheduled && isYearCovered && Object.keys(await edition.days(year)).length === 0;
  const why = isTooSmall ? say("noDailyTooFew") : say("noDailyThatDay", { date: formatDate(date, "long") });
  return messageCard(say("noDaily"),
    html("p", {}, why),
    html("div", { class: "row" },
      buttonLink(hashFor("practice"), say("practice")),
      buttonLink(hashFor("own"), say("setYourOwn")),
    ),
  );
}

/**
 * Returns the puzzle between the link's two words.
 * @param {ViewContext} context
 * @param {"play" | "own"} path the view that asks. Only a link that is already out may have an unlisted start.
 * @returns {Promise<Puzzle | HTMLElement>}
 */
export async function loadPairPuzzle(context, path) {
  const { edition, params } = context;
  const typed = Object.fromEntries(params);
  const listedStart = await edition.find(typed.from);
  const to = await edition.find(typed.to);
  const mayBeUnlisted = path === "play" && !edition.alphabet.isSounds;
  const unlistedStart = {
    text: typedWord(edition.alphabet, typed.from),
    letters: typedLetters(edition.alphabet, typed.from),
  };
  const from = listedStart ?? (mayBeUnlisted ? unlistedStart : undefined);

  /** @type {Child[]} */
  const typoNotes = [
    !listedStart && await endTypoNote(context, path, "from", to?.letters.length),
    !to && await endTypoNote(context, path, "to", listedStart?.letters.length),
  ];
  if (!from || !to) {
    return messageCard(say("noLadder"), ...typoNotes);
  }
  if (differences(from.letters, to.letters).length === 0) {
    return messageCard(say("tooEasy"), html("p", {}, say("tooEasyWhy")));
  }
  const { length } = to.letters;
  const areAsLong = from.letters.length === length;
  const puzzle = areAsLong ? puzzleBetween(await edition.words(length), from, to) : "differentLengths";
  if (typeof puzzle === "string") {
    return messageCard(say("noLadder"), html("p", {}, say(puzzle, { from: from.text, to: to.text })), ...typoNotes);
  }
  return puzzle;
}

/**
 * Returns a note that one end is not listed, with links to similar words.
 * @param {ViewContext} context
 * @param {string} path the view that the links open
 * @param {"from" | "to"} end
 * @param {number | undefined} otherLength that of the other end, if it is listed
 */
async function endTypoNote({ edition, params }, path, end, otherLength) {
  const given = Object.fromEntries(params);
  const typo = typedWord(edition.alphabet, given[end]);
  const list = await edition.words(otherLength ?? typedLetters(edition.alphabet, typo).length);
  return typoNote(typo, suggestionsFor(list, typo), (word) => hashFor(path, { ...given, [end]: word }));
}
