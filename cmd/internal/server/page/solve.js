// The Solve view: a ladder between two words, and a picture of all the shortest ones.

/** @import { Rung } from "./api.js" */
/** @import { ViewContext } from "./main.js" */

import { request } from "./api.js";
import { announce, html } from "./dom.js";
import { checkbox, editMovesCheckbox, endFields, linkForm, wordField } from "./forms.js";
import { absoluteUrl, hashFor } from "./links.js";
import { noLadderCard, unlistedNote } from "./no-ladder.js";
import { picture, wordsPerRow } from "./picture.js";
import { formatNumber, plural } from "./text.js";
import { ladderList } from "./tiles.js";
import { buttonLink, copyButton, loadInto } from "./widgets.js";

/**
 * Renders the form, and the solution if the link has two words.
 * @param {ViewContext} context
 */
export async function renderSolve(context) {
  const { root, params, dictionary, signal } = context;
  const ruleFields = [editMovesCheckbox(params), wordField("Words to avoid", "avoid", params, { required: false })];
  if (dictionary.ranked) {
    ruleFields.unshift(checkbox("Familiar words", "familiar", "true", params));
  }
  const container = html("div");
  root.replaceChildren(
    html("h1", {}, "Solve a ladder"),
    html("p", { class: "muted" }, `The shortest way between any two of ${plural(dictionary.words, "word")}.`),
    linkForm("solve", "Solve", endFields(params), ruleFields),
    container,
  );
  if (params.get("from") && params.get("to")) {
    await loadInto(container, signal, () => loadSolution(context));
  }
}

/**
 * Solves the link's pair, and returns the elements that show the result.
 * @param {ViewContext} context
 */
async function loadSolution(context) {
  const { root, params, signal } = context;
  const { from, to, moves, avoid, familiar } = Object.fromEntries(params);
  const question = { from, to, moves, avoid };
  const longerWord = from.length > to.length ? from : to;
  const widest = wordsPerRow(longerWord, pictureWidth(root));
  const outline = await request("outline", { ...question, widest }, signal);
  if (!outline.ladder) {
    return [await noLadderCard(context, "solve", outline)];
  }
  const familiarSolution = familiar ? await request("solve", { ...question, familiar }, signal) : undefined;
  const ladder = familiarSolution?.ladder ?? outline.ladder;
  const letters = familiarSolution?.letters ?? outline.letters;
  const startNote = await unlistedNote(context, "solve", "from");

  const countText = outline.ladders === "1"
    ? "The only shortest ladder"
    : `${formatNumber(BigInt(outline.ladders))} shortest ladders`;
  announce(`${plural(ladder.length - 1, "step")}: ${ladder.join(", ")}. ${countText}.`);
  return [
    startNote,
    html("div", { class: "results" },
      ladderCard(ladder, letters, outline.ladder, hashFor("compare", { from, to, moves })),
      pictureCard(countText, outline.rungs, outline.ladder),
    ),
  ];
}

/**
 * Returns the width in pixels that is left for the picture. On a wide screen, the ladder's card is beside it.
 * @param {HTMLElement} root
 */
function pictureWidth(root) {
  const isWideScreen = root.clientWidth > 700;
  const takenWidth = isWideScreen ? 380 : 68;
  return root.clientWidth - takenWidth;
}

/**
 * Returns the card of one ladder.
 * @param {string[]} ladder
 * @param {string[][] | undefined} letters
 * @param {string[]} shortestLadder
 * @param {string} compareHash
 */
function ladderCard(ladder, letters, shortestLadder, compareHash) {
  const extraSteps = ladder.length - shortestLadder.length;
  return html("section", { class: "card" },
    html("h2", {}, plural(ladder.length - 1, "step")),
    extraSteps > 0 && html("p", { class: "muted" }, `${extraSteps} more than the shortest, in commoner words.`),
    ladderList(ladder, "The ladder", letters),
    html("div", { class: "row" },
      copyButton("Copy link", absoluteUrl(location.hash)),
      buttonLink(compareHash, "Compare"),
    ),
  );
}

/**
 * Returns the card of all the shortest ladders.
 * @param {string} title
 * @param {Rung[]} rungs
 * @param {string[]} bestLadder
 */
function pictureCard(title, rungs, bestLadder) {
  const hasOthers = rungs.some((rung) => rung.others > 0);
  const note = "Each step shows the words that most ladders use, and counts the others.";
  return html("section", { class: "card" },
    html("h2", {}, title),
    hasOthers && html("p", { class: "muted" }, note),
    picture(rungs, bestLadder),
  );
}
