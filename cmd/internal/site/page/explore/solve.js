// The Solve view: a ladder between two words, and a picture of all the shortest ones.

/** @import { ViewContext } from "../main.js" */
/** @import { Outline, Solution } from "./api.js" */

import { typedLetters } from "../alphabet.js";
import { announce, html, update } from "../dom.js";
import { checkbox, endFields, linkForm, resultOf, wordField } from "../forms.js";
import { absoluteUrl, hashFor } from "../links.js";
import { ladderList } from "../tiles.js";
import { buttonLink, copyButton, loadInto, messageCard } from "../widgets.js";
import { request } from "./api.js";
import { formatNumber, plural, unitOf, whyNoSteps } from "./english.js";
import { withLadder } from "./marked.js";
import { movesField } from "./moves.js";
import { noLadderCard, typoCard, typoNotes } from "./no-ladder.js";
import { picture, wordsPerRow } from "./picture.js";

/**
 * Renders the form, and the solution if the link has two words.
 * @param {ViewContext} context
 */
export async function renderSolve(context) {
  const { root, params, catalog, signal } = context;
  const { words = 0, isRanked = false } = catalog.file.api ?? {};
  const moves = movesField(params, unitOf(catalog));
  const ruleFields = [wordField("Words to avoid", "avoid", params, { required: false }), moves];
  if (isRanked) {
    ruleFields.unshift(checkbox("Familiar words", "familiar", "true", params));
  }
  const form = linkForm("solve", "Solve", endFields(params, "From", "To"), ruleFields);
  const result = resultOf(form);
  root.replaceChildren(
    html("h1", {}, "Solve a ladder"),
    html("p", { class: "muted" }, `The shortest way between any two of ${plural(words, "word")}.`),
    form,
    result,
  );
  if (params.get("from") && params.get("to")) {
    await loadInto(result, signal, () => {
      return loadSolution(context).catch(async (error) => [await typoCard(context, "solve", error)]);
    });
  }
}

/**
 * Solves the link's pair, and returns the elements that show the result.
 * @param {ViewContext} context
 */
async function loadSolution(context) {
  const { params, signal } = context;
  const { from, to, moves, avoid, familiar } = Object.fromEntries(params);
  const question = { from, to, moves, avoid };
  const all = await request("outline", { ...question, widest: widestFor(context) }, signal);
  if (!all.ladder) {
    return [await noLadderCard(context, "solve", all)];
  }
  const clean = context.catalog.file.api?.hidesWords;
  const outline = clean ? await request("outline", { ...question, clean, widest: widestFor(context) }, signal) : all;
  if (!outline.ladder) {
    return [messageCard("No ladder", html("p", {}, "Every way passes through a hidden word."))];
  }
  /** @type {Solution} */
  const wanted = familiar ? await request("solve", { ...question, familiar, clean }, signal) : outline;
  const shown = wanted.ladder ? wanted : outline;
  const ladder = shown.ladder ?? [];
  const notes = await typoNotes(context, "solve");

  const isLonger = outline.steps !== all.steps;
  if (isLonger) {
    const shortest = `The shortest ladder has ${plural(all.ladder.length - 1, "step")}`;
    notes.push(html("p", { class: "muted" }, `${shortest}, but takes a hidden word. These do not.`));
  }
  const { ladders } = isLonger ? outline : all;
  const countText = ladders === "1" ? "The only shortest ladder" : `${formatNumber(BigInt(ladders))} shortest ladders`;
  announce(`${plural(ladder.length - 1, "step")}: ${ladder.join(", ")}. ${countText}.`);
  const card = html("section", { class: "card" });
  const isClean = outline.ladders !== ladders;
  drawPicture(card, countText, outline, ladder, isClean);
  onNewWidth(context, async (widest) => {
    const resized = await request("outline", { ...question, widest, clean }, signal);
    drawPicture(card, countText, resized, ladder, isClean);
  });
  return [...notes, html("div", { class: "results" }, ladderCard(context, shown, outline.ladder.length - 1), card)];
}

/**
 * Returns how many words fit across the picture. On a wide screen, the ladder's card is beside it.
 * @param {ViewContext} context
 */
function widestFor({ root, params }) {
  const { from, to } = Object.fromEntries(params);
  const takenWidth = root.clientWidth > 700 ? 380 : 68;
  return wordsPerRow(from.length > to.length ? from : to, root.clientWidth - takenWidth);
}

/**
 * Calls redraw whenever the picture has room for another number of words, as when a phone is turned.
 * @param {ViewContext} context
 * @param {(widest: number) => Promise<void>} redraw
 */
function onNewWidth(context, redraw) {
  let widest = widestFor(context);
  addEventListener("resize", () => {
    if (widestFor(context) !== widest) {
      widest = widestFor(context);
      redraw(widest).catch(() => {
        // The old picture stays, and shrinks to fit.
      });
    }
  }, { signal: context.signal });
}

/**
 * Returns the card of one ladder.
 * @param {ViewContext} context
 * @param {Solution} solution
 * @param {number} fewestSteps
 */
function ladderCard({ catalog, params }, { ladder, letters, ...ends }, fewestSteps) {
  const { alphabet } = catalog;
  const words = (ladder ?? []).map((text, step) => {
    return { text, letters: letters?.[step] ?? typedLetters(alphabet, text) };
  });
  const extraSteps = words.length - 1 - fewestSteps;
  const { from, to, moves, avoid } = Object.fromEntries(params);
  return html("section", { class: "card" },
    html("h2", {}, plural(words.length - 1, "step")),
    words.length === 1 && html("p", {}, whyNoSteps(ends, catalog)),
    extraSteps > 0 && html("p", { class: "muted" }, `${extraSteps} more than the shortest, in commoner words.`),
    ladderList(words, alphabet.direction, "The ladder"),
    html("div", { class: "row" },
      copyButton("Copy link", absoluteUrl(location.hash)),
      buttonLink(hashFor("compare", { from, to, moves, avoid }), "Compare"),
    ),
  );
}

/**
 * Fills the card of all the shortest ladders.
 * @param {HTMLElement} card
 * @param {string} title
 * @param {Outline} outline
 * @param {string[]} ladder the one beside it, which is marked if it is among them
 * @param {boolean} leavesOutUnfit
 */
function drawPicture(card, title, outline, ladder, leavesOutUnfit) {
  const marked = ladder.length === outline.rungs.length ? ladder : [];
  const rungs = withLadder(outline.rungs, marked);
  const isCut = rungs.some((rung) => rung.others > 0);
  const notes = [
    isCut && `Each step shows ${marked.length > 0 ? "the marked ladder’s word, then " : ""}the most used words.`,
    isCut && "It counts the others, and leaves out their lines.",
    leavesOutUnfit && "Those through a hidden word are not drawn.",
    marked.length === 0 && "The familiar ladder is longer, so it is not among them.",
  ].filter(Boolean);
  update(card, {},
    html("h2", {}, title),
    notes.length > 0 && html("p", { class: "muted" }, notes.join(" ")),
    picture(rungs, marked),
  );
}
