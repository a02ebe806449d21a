// The Set your own view: a link to the puzzle between two chosen words.

/** @import { Puzzle } from "./api.js" */
/** @import { ViewContext } from "./main.js" */

import { announce, html } from "./dom.js";
import { endFields, linkForm } from "./forms.js";
import { absoluteUrl, hashFor } from "./links.js";
import { modeLinks } from "./modes.js";
import { loadPairPuzzle } from "./puzzles.js";
import { plural, splitLetters } from "./text.js";
import { buttonLink, copyButton, loadInto } from "./widgets.js";

/**
 * Renders the form, and the puzzle's link once there are two words.
 * @param {ViewContext} context
 */
export async function renderOwn(context) {
  const { root, params, signal } = context;
  const { from, to } = Object.fromEntries(params);
  const container = html("div");
  root.replaceChildren(
    modeLinks("own"),
    html("h1", {}, "Set your own"),
    html("p", { class: "muted" }, "Choose two words, and send a friend the link."),
    linkForm("own", "Make a link", endFields(params)),
    container,
  );
  if (!from || !to) {
    return;
  }
  await loadInto(container, signal, async () => {
    const puzzle = await loadPairPuzzle(context, "own", from, to);
    if (puzzle instanceof HTMLElement) {
      return [puzzle];
    }
    announce(`Your puzzle is ready. Par ${puzzle.steps}.`);
    return [linkCard(puzzle)];
  });
}

/**
 * Returns a card with the link to a puzzle.
 * @param {Puzzle} puzzle
 */
function linkCard({ from, to, steps }) {
  const hash = hashFor("play", { from, to });
  const url = absoluteUrl(hash);
  return html("div", { class: "card narrow" },
    html("h2", {}, `${plural(splitLetters(from).length, "letter")}, par ${steps}`),
    html("p", { class: "shared" }, url),
    html("div", { class: "row" },
      copyButton("Copy link", url, { class: "primary" }),
      buttonLink(hash, "Play it"),
    ),
  );
}
