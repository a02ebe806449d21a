// The Practice view: a random puzzle of a chosen length and par.

/** @import { ViewContext } from "./main.js" */

import { today } from "./dates.js";
import { html } from "./dom.js";
import { drawPuzzle } from "./draw.js";
import { linkForm, selectField } from "./forms.js";
import { newGame } from "./game.js";
import { hashFor } from "./links.js";
import { modeLinks } from "./modes.js";
import { buttonLink, loadInto } from "./widgets.js";
import { say } from "./wording.js";

const parChoices = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 12, 15];
const usualPar = 4;
const mostUnfinished = 12;

/**
 * Renders the form. If the link has a length and a par, it goes on to a game of such a puzzle.
 * @param {ViewContext} context
 */
export async function renderPractice(context) {
  const { root, params, catalog, signal } = context;
  const container = html("div");
  root.replaceChildren(modeLinks("practice"), html("h1", {}, say("practice")), container);
  await loadInto(container, signal, async () => {
    const lengths = catalog.playableLengths;
    if (lengths.length === 0) {
      return [html("p", { class: "state" }, say("noNeighbors"))];
    }
    const length = Number(params.get("length"));
    const par = Number(params.get("steps"));
    const problem = length > 0 && par > 0 && await startGame(context, length, par);
    const shownLength = length || lengths[0];
    const form = linkForm("practice", say("newPuzzle"), [
      selectField(say("letters"), "length", [...lengths].sort((a, b) => a - b), shownLength),
      selectField(say("par"), "steps", parChoices, par || await defaultPar(context, shownLength)),
    ]);
    return [form, problem && html("p", { class: "problem", role: "alert" }, problem), unfinishedGames(context)];
  });
}

/**
 * Returns links to the last few games of pairs that are not over, if there are any.
 * @param {ViewContext} context
 */
function unfinishedGames({ storage }) {
  const games = storage.all().filter((game) => !game.puzzle.date && game.status === "playing" && !game.isFromElsewhere);
  const links = games.slice(0, mostUnfinished).map(({ puzzle: { from, to, par } }) => {
    return html("li", {}, buttonLink(hashFor("play", { from, to, steps: par }), say("fromTo", { from, to })));
  });
  const list = html("ul", { class: "days" }, ...links);
  return links.length > 0 && html("section", {}, html("h2", {}, say("unfinished")), list);
}

/**
 * Returns the usual par, or the highest that a small dictionary has.
 * @param {ViewContext} context
 * @param {number} length
 */
async function defaultPar({ catalog }, length) {
  const drawn = drawPuzzle(await catalog.words(length), usualPar, Math.random, () => false);
  return "highestPar" in drawn ? drawn.highestPar : usualPar;
}

/**
 * Goes to a new game, or returns why there is none.
 * @param {ViewContext} context
 * @param {number} length
 * @param {number} par
 */
async function startGame({ catalog, storage, signal }, length, par) {
  const list = await catalog.words(length);
  signal.throwIfAborted();
  const drawn = drawPuzzle(list, par, Math.random, (from, to) => storage.load({ from, to }) !== undefined);
  if ("highestPar" in drawn) {
    return drawn.highestPar > 0 ? say("noPractice", { par, longest: drawn.highestPar }) : say("noPracticeAtAll");
  }
  // Saving the game now keeps the answer that came with the puzzle. One that is drawn again goes on where it was.
  if (!storage.load(drawn)) {
    storage.save(newGame(drawn, today()), Date.now());
  }
  location.replace(hashFor("play", { from: drawn.from, to: drawn.to, steps: par }));
  return undefined;
}
