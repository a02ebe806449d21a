// Explaining why two words have no ladder, and what to try instead.

/** @import { Solution } from "./api.js" */
/** @import { ViewContext } from "./main.js" */

import { request } from "./api.js";
import { html } from "./dom.js";
import { hashFor } from "./links.js";
import { plural, splitLetters } from "./text.js";

/** The most letters that the API allows a word. */
const maxWordLength = 255;

/**
 * Returns a note that one end is not in the dictionary, with links to similar words. A listed end has no note.
 * @param {ViewContext} context
 * @param {string} path the view that the links open
 * @param {"from" | "to"} end
 */
export async function unlistedNote({ params, signal }, path, end) {
  const given = Object.fromEntries(params);
  const otherWord = (end === "to" ? given.from : given.to) ?? "";
  // Without edit moves, only a word as long as the other end is worth suggesting.
  const length = given.moves === "edit" ? undefined : Math.min(splitLetters(otherWord).length, maxWordLength);
  const { word, listed, suggestions } = await request("spell", { word: given[end], length }, signal);
  if (listed) {
    return undefined;
  }
  const note = html("p", {}, `“${word}” is not in the dictionary.`);
  for (const [i, suggestion] of suggestions.entries()) {
    const href = hashFor(path, { ...given, [end]: suggestion });
    note.append(i === 0 ? " Did you mean " : ", ", html("a", { href }, suggestion));
  }
  if (suggestions.length > 0) {
    note.append("?");
  }
  return note;
}

/**
 * Returns a card that says why a solution has no ladder.
 * @param {ViewContext} context
 * @param {string} path the view that its links open
 * @param {Solution} solution
 */
export async function noLadderCard(context, path, solution) {
  const explanation = explain(solution);
  return html("div", { class: "card narrow", role: "alert" },
    html("h2", {}, "No ladder"),
    explanation && html("p", {}, explanation),
    await unlistedNote(context, path, "to"),
    await unlistedNote(context, path, "from"),
    editMovesOffer(context, path, solution),
  );
}

/**
 * Returns a solution's reason as a sentence. An unknown word has none, since it gets a note of its own.
 * @param {Solution} solution
 */
function explain({ from, to, reason }) {
  switch (reason) {
    case "different-lengths": {
      const fromLength = plural(splitLetters(from).length, "letter");
      const toLength = splitLetters(to).length;
      return `“${from}” has ${fromLength} and “${to}” has ${toLength}, and a step only changes one.`;
    }
    case "not-connected":
      return `No chain of words leads from “${from}” to “${to}”.`;
    case "filtered":
      return "Every way passes through a word that is avoided, or not fit to show.";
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
function editMovesOffer({ params }, path, { reason }) {
  const viewHasEditMoves = path === "solve" || path === "compare";
  const mayHelp = reason !== "unknown-word" && reason !== "filtered";
  if (!viewHasEditMoves || !mayHelp || params.get("moves") === "edit") {
    return undefined;
  }
  const href = hashFor(path, { ...Object.fromEntries(params), moves: "edit" });
  return html("p", {}, html("a", { href }, "Try adding and removing letters too"));
}
