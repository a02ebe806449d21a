// Explaining why two words have no ladder, and what to try instead.

/** @import { ViewContext } from "../main.js" */
/** @import { Solution } from "./api.js" */

import { typedLetters } from "../alphabet.js";
import { html } from "../dom.js";
import { hashFor } from "../links.js";
import { RequestError } from "../network.js";
import { messageCard, typoNote } from "../widgets.js";
import { request } from "./api.js";
import { unitOf } from "./english.js";
import { joinsLengths, withEdits } from "./moves.js";

/** The most letters that the API allows a word. */
const maxWordLength = 255;

/** Each avoided word takes a request, so only so many are checked. */
const maxAvoidedChecked = 20;

/**
 * Returns a note for each word of the link that is not in the dictionary, with links to similar ones.
 * @param {ViewContext} context
 * @param {string} path the view that the links open
 */
export async function typoNotes({ catalog, params, signal }, path) {
  const given = Object.fromEntries(params);
  const avoided = path === "solve" ? (given.avoid ?? "").split(/[\s,]+/).filter(Boolean) : [];
  const places = [
    { typed: given.from, other: given.to, corrected: (/** @type {string} */ from) => ({ from }) },
    { typed: given.to, other: given.from, corrected: (/** @type {string} */ to) => ({ to }) },
    ...avoided.slice(0, maxAvoidedChecked).map((typed, i) => ({
      typed,
      other: given.to,
      corrected: (/** @type {string} */ word) => {
        return { avoid: [...avoided.slice(0, i), word, ...avoided.slice(i + 1)].join(", ") };
      },
    })),
  ];
  // Without edit moves, only a word as long as the ladder's others is worth suggesting.
  const isAnyLength = joinsLengths(given.moves) || catalog.alphabet.isSounds;
  const notes = await Promise.all(places.map(async ({ typed, other, corrected }) => {
    const length = isAnyLength ? undefined : Math.min(typedLetters(catalog.alphabet, other).length, maxWordLength);
    const { word, listed, suggestions } = await request("spell", { word: typed, length }, signal);
    return listed ? [] : [typoNote(word, suggestions, (choice) => hashFor(path, { ...given, ...corrected(choice) }))];
  }));
  return notes.flat();
}

/**
 * Returns a card for a request that was refused because of a typo, such as a digit in a word. Throws any other error.
 * @param {ViewContext} context
 * @param {string} path
 * @param {unknown} error
 */
export async function typoCard(context, path, error) {
  const notes = error instanceof RequestError && error.status === 400 ? await typoNotes(context, path) : [];
  if (notes.length === 0) {
    throw error;
  }
  return messageCard("Check the words", ...notes);
}

/**
 * Returns a card that says why a solution has no ladder.
 * @param {ViewContext} context
 * @param {string} path the view that its links open
 * @param {Solution} solution
 */
export async function noLadderCard(context, path, solution) {
  const explanation = explain(solution, unitOf(context.catalog), context.params.get("moves") ?? "");
  return messageCard("No ladder",
    explanation && html("p", {}, explanation),
    ...await typoNotes(context, path),
    editMovesOffer(context, path, solution),
  );
}

/**
 * Returns a solution's reason as a sentence. An unknown word has none, since it gets a note of its own.
 * @param {Solution} solution
 * @param {string} unit what words are made of
 * @param {string} [moves]
 */
export function explain({ from, to, reason }, unit, moves = "") {
  const rearranging = moves === "anagram" ? `rearranges the ${unit}s` : `changes a ${unit} or rearranges them`;
  const step = moves.includes("anagram") ? rearranging : `changes a ${unit}`;
  switch (reason) {
    case "different-lengths":
      return `“${from}” and “${to}” have different numbers of ${unit}s, and a step only ${step}.`;
    case "not-connected":
      return `No chain of words leads from “${from}” to “${to}”.`;
    case "filtered":
      return "Every way passes through a word that is avoided.";
    default:
      return undefined;
  }
}

/**
 * Returns a link to the same question with edit moves, if they may help.
 * @param {ViewContext} context
 * @param {string} path
 * @param {Solution} solution
 */
function editMovesOffer({ catalog, params }, path, { reason }) {
  const mayHelp = reason !== "unknown-word" && reason !== "filtered";
  const given = Object.fromEntries(params);
  if (!mayHelp || joinsLengths(given.moves)) {
    return undefined;
  }
  const href = hashFor(path, { ...given, moves: withEdits(given.moves) });
  return html("p", {}, html("a", { href }, `Try adding and removing ${unitOf(catalog)}s too`));
}
