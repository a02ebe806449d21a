// The Solve view: a ladder between two words, and a picture of all the shortest ones.

/** @import { Params } from "../links.js" */
/** @import { ViewContext } from "../main.js" */
/** @import { Outline, Solution } from "./api.js" */

import { typedLetters } from "../alphabet.js";
import { announce, html, update } from "../dom.js";
import { checkbox, endFields, linkForm, resultOf, wordField } from "../forms.js";
import { absoluteUrl, hashFor } from "../links.js";
import { ladderList } from "../tiles.js";
import { buttonLink, copyButton, loadInto } from "../widgets.js";
import { request } from "./api.js";
import { formatNumber, plural } from "./english.js";
import { movesField } from "./moves.js";
import { noLadderCard, typoCard, typoNotes } from "./no-ladder.js";
import { picture, wordsPerRow } from "./picture.js";
import { trimmed } from "./trim.js";

/**
 * Renders the form, and the solution if the link has two words.
 * @param {ViewContext} context
 */
export async function renderSolve(context) {
  const { root, params, edition, signal } = context;
  const { words = 0, isRanked = false } = edition.file.api ?? {};
  const ruleFields = [wordField("Words to avoid", "avoid", params, { required: false }), movesField(params)];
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
  const outline = await preferClean(context, "outline", { ...question, widest: widestFor(context) }, all);
  /** @type {Solution} */
  let shown = outline;
  if (familiar) {
    const familiarQuestion = { ...question, familiar };
    shown = await preferClean(context, "solve", familiarQuestion, await request("solve", familiarQuestion, signal));
  }
  const ladder = shown.ladder ?? [];
  const notes = await typoNotes(context, "solve");

  const countText = all.ladders === "1"
    ? "The only shortest ladder"
    : `${formatNumber(BigInt(all.ladders))} shortest ladders`;
  announce(`${plural(ladder.length - 1, "step")}: ${ladder.join(", ")}. ${countText}.`);
  const card = html("section", { class: "card" });
  const isClean = outline.ladders !== all.ladders;
  drawPicture(card, countText, outline, ladder, isClean);
  onNewWidth(context, async (widest) => {
    const resized = await request("outline", { ...question, widest, clean: outline !== all }, signal);
    drawPicture(card, countText, resized, ladder, isClean);
  });
  return [...notes, html("div", { class: "results" }, ladderCard(context, shown, all.ladder.length - 1), card)];
}

/**
 * Returns the answer that has no crude or upsetting word, if it is as short as the one given.
 * @template {"solve" | "outline"} Route
 * @param {ViewContext} context
 * @param {Route} route
 * @param {Params} question
 * @param {import("./api.js").Replies[Route]} given
 */
async function preferClean({ edition, signal }, route, question, given) {
  if (!edition.file.api?.isEnglish) {
    return given;
  }
  const clean = await request(route, { ...question, clean: true }, signal);
  return (clean.steps ?? Infinity) <= (given.steps ?? 0) ? clean : given;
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
function ladderCard({ edition, params }, { ladder, letters }, fewestSteps) {
  const { alphabet } = edition;
  const words = (ladder ?? []).map((text, step) => {
    return { text, letters: letters?.[step] ?? typedLetters(alphabet, text) };
  });
  const extraSteps = words.length - 1 - fewestSteps;
  const { from, to, moves, avoid } = Object.fromEntries(params);
  return html("section", { class: "card" },
    html("h2", {}, plural(words.length - 1, "step")),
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
  const rungs = trimmed(outline.rungs, marked);
  const notes = [
    rungs.some((rung) => rung.others > 0) && "Each step shows the words that most ladders use, and counts the others.",
    leavesOutUnfit && "Those through a crude or upsetting word are not drawn.",
    marked.length === 0 && "The familiar ladder is longer, so it is not among them.",
  ].filter(Boolean);
  update(card, {},
    html("h2", {}, title),
    notes.length > 0 && html("p", { class: "muted" }, notes.join(" ")),
    picture(rungs, marked),
  );
}
