// The Practice view: a random puzzle of a chosen length and par.

/** @import { ViewContext } from "./main.js" */

import { request } from "./api.js";
import { html } from "./dom.js";
import { linkForm, selectField } from "./forms.js";
import { hashFor } from "./links.js";
import { modeLinks } from "./modes.js";
import { newGame, pairKey, saveGame } from "./storage.js";
import { plural } from "./text.js";
import { loadInto } from "./widgets.js";

const parChoices = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 12, 15];
const defaultPar = 4;

/**
 * Renders the form. If the link has a length and a par, it goes on to a game of such a puzzle.
 * @param {ViewContext} context
 */
export async function renderPractice({ root, params, dictionary, signal }) {
  const length = Number(params.get("length"));
  const steps = Number(params.get("steps"));
  const container = html("div");
  root.replaceChildren(
    modeLinks("practice"),
    html("h1", {}, "Practice"),
    practiceForm(dictionary.lengths, length, steps),
    container,
  );
  if (!length || !steps) {
    return;
  }
  await loadInto(container, signal, async () => {
    const [puzzle] = await request("puzzle", { length, steps, varied: true, clean: true }, signal);
    if (!puzzle) {
      const problem = `No puzzle has ${plural(length, "letter")} and par ${steps}. Try another length or par.`;
      return [html("p", { class: "problem", role: "alert" }, problem)];
    }
    // Saving the game now keeps the answer that came with the puzzle.
    saveGame(pairKey(puzzle.from, puzzle.to), newGame(puzzle));
    location.replace(hashFor("play", { from: puzzle.from, to: puzzle.to, steps }));
    return [];
  });
}

/**
 * Returns the form, or a note if the dictionary has no puzzles at all.
 * @param {number[]} lengths those to offer, the best first
 * @param {number} chosenLength 0 if there is none
 * @param {number} chosenPar 0 if there is none
 */
function practiceForm(lengths, chosenLength, chosenPar) {
  if (lengths.length === 0) {
    return html("p", { class: "state" }, "No two words of this dictionary are one step apart.");
  }
  const ascendingLengths = lengths.toSorted((a, b) => a - b);
  return linkForm("practice", "New puzzle", [
    selectField("Letters", "length", ascendingLengths, chosenLength || lengths[0]),
    selectField("Par", "steps", parChoices, chosenPar || defaultPar),
  ]);
}
