// Loading puzzles. Where there is none, these functions return a card that says why.

/** @import { GameFile } from "./catalog.js" */
/** @import { Child } from "./dom.js" */
/** @import { Puzzle } from "./game.js" */
/** @import { ViewContext } from "./main.js" */

import { differences, typedLetters, typedWord } from "./alphabet.js";
import { addDays, isDate, today } from "./dates.js";
import { html } from "./dom.js";
import { puzzleBetween } from "./draw.js";
import { hashFor, navigate } from "./links.js";
import { fetchJson } from "./network.js";
import { updateWorker } from "./offline.js";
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
  const puzzle = await context.catalog.puzzleOn(date);
  // The offline copy may be older than the day.
  if (!puzzle && date >= today() && await updateWorker()) {
    /** @type {GameFile} */
    const newest = await fetchJson("data/game.json", { signal: context.signal });
    if (newest.version !== context.catalog.file.version) {
      navigate(location.hash);
    }
  }
  context.signal.throwIfAborted();
  return puzzle ?? noDailyCard(context, date);
}

/**
 * Returns a card that says why a date has no puzzle, and what can be played instead.
 * @param {ViewContext} context
 * @param {string} date
 */
async function noDailyCard({ catalog }, date) {
  if (catalog.playableLengths.length === 0) {
    return messageCard(say("noDaily"), html("p", {}, say("noNeighbors")));
  }
  const { isScheduled, years } = catalog.file;
  const year = Number.parseInt(date);
  const isYearCovered = years.length === 0 || years.includes(year);
  const isTooSmall = !isScheduled && isYearCovered && Object.keys(await catalog.days(year)).length === 0;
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
  const { catalog, params } = context;
  const typed = Object.fromEntries(params);
  const listedStart = await catalog.find(typed.from);
  const to = await catalog.find(typed.to);
  const mayBeUnlisted = path === "play" && !catalog.alphabet.isSounds;
  const unlistedStart = {
    text: typedWord(catalog.alphabet, typed.from),
    letters: typedLetters(catalog.alphabet, typed.from),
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
  const puzzle = areAsLong ? puzzleBetween(await catalog.words(length), from, to) : "differentLengths";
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
async function endTypoNote({ catalog, params }, path, end, otherLength) {
  const given = Object.fromEntries(params);
  const typo = typedWord(catalog.alphabet, given[end]);
  const list = await catalog.words(otherLength ?? typedLetters(catalog.alphabet, typo).length);
  return typoNote(typo, suggestionsFor(list, typo), (word) => hashFor(path, { ...given, [end]: word }));
}
