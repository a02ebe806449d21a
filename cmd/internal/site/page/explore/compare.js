// The Compare view: three algorithms on the same pair of words, in the dictionary or in a pasted list.

/** @import { ViewContext } from "../main.js" */
/** @import { Comparison, Level, Run } from "./api.js" */

import { announce, html } from "../dom.js";
import { endFields, linkForm, resultOf, textField } from "../forms.js";
import { absoluteUrl, hashFor } from "../links.js";
import { copyButton, figures, loadInto, messageCard } from "../widgets.js";
import { request } from "./api.js";
import { formatNumber, plural, unitOf, whyNoSteps } from "./english.js";
import { lessonCard } from "./lesson.js";
import { movesField } from "./moves.js";
import { explain, noLadderCard, typoCard, typoNotes } from "./no-ladder.js";

/** In the order of the server's runs. */
const algorithms = [
  { title: "Naive", description: "Finds a word’s neighbours by comparing it with every other word." },
  { title: "Breadth-first", description: "The same search, but it looks the neighbours up in the index." },
  { title: "Bidirectional", description: "Spreads from both ends, and stops where the two meet." },
];

const example = { from: "hit", to: "cog", list: "[\"hot\",\"dot\",\"dog\",\"lot\",\"log\",\"cog\"]" };

/** The bars appear one after another, but all those past this row at once. */
const lastDelayedRow = 20;

/**
 * Renders the form, and the comparison if the link has two words.
 * @param {ViewContext} context
 */
export async function renderCompare(context) {
  const { root, params, catalog, signal } = context;
  const list = textField("Your own list, of up to 5,000 words", "list", params, "Leave this empty for the dictionary");
  const moves = movesField(params, unitOf(catalog));
  const form = linkForm("compare", "Compare", endFields(params, "From", "To"), [list, moves]);
  const result = resultOf(form);
  root.replaceChildren(
    html("h1", {}, "Three ways to search"),
    html("p", { class: "muted" },
      "They find the same ladder. See how much work each does, or ",
      html("a", { href: hashFor("compare", example) }, "run the classic six-word exercise"),
      ".",
    ),
    form,
    result,
  );
  if (params.get("from") && params.get("to")) {
    await loadInto(result, signal, () => {
      const loading = loadComparison(context);
      return params.get("list") ? loading : loading.catch(async (error) => [await typoCard(context, "compare", error)]);
    });
  }
}

/**
 * Runs the algorithms, and returns the elements that compare them.
 * @param {ViewContext} context
 */
async function loadComparison(context) {
  const { from, to, moves, avoid, list = "" } = Object.fromEntries(context.params);
  const comparison = await request("compare", { from, to, moves }, context.signal, list);
  const { runs, lesson } = comparison;
  if (runs.length === 0 && !list) {
    return [await noLadderCard(context, "compare", comparison)];
  }
  const notes = list ? [listNote(comparison)] : await typoNotes(context, "compare");
  const counts = html("p", {}, countsOf(comparison));
  if (runs.length === 0) {
    const why = explain(comparison, "letter", moves) ?? `“${comparison.to}” is not in the list.`;
    return [...notes, messageCard("No ladder", html("p", {}, why), counts)];
  }
  if (avoid) {
    notes.push(html("p", { class: "muted" }, `These searches use every word, so they do not avoid ${avoid}.`));
  }
  const outcome = outcomeOf(comparison);
  const times = runs.map((run, i) => `${algorithms[i].title}: ${timeOf(run)}.`);
  announce(`${outcome} ${times.join(" ")}`);
  const maxReached = Math.max(...runs.flatMap(({ levels }) => levels.map(({ reached }) => reached)));
  return [
    ...notes,
    html("p", {}, outcome),
    comparison.ladder?.length === 1 && html("p", {}, whyNoSteps(comparison, context.catalog)),
    counts,
    html("div", { class: "runs" }, ...runs.map((run, i) => runCard(algorithms[i], run, maxReached))),
    lesson.length > 0 && lessonCard(comparison, Boolean(moves) && moves !== "change"),
    html("div", { class: "row" }, copyButton("Copy link", absoluteUrl(location.hash))),
  ];
}

/** @param {Comparison} comparison */
function listNote({ words, skipped }) {
  const rest = skipped > 0 ? ` ${plural(skipped, "other item")} in it could not be read as a word.` : "";
  return html("p", { class: "muted" }, `Your list has ${plural(words, "word")}.${rest}`);
}

/** @param {Comparison} comparison */
function outcomeOf({ ladder }) {
  if (!ladder) {
    return "There is no ladder, and each has to find that out.";
  }
  return `${plural(ladder.length - 1, "step")}: ${ladder.join(" → ")}`;
}

/**
 * Returns the answer in both of the ways that exercises count.
 * @param {Comparison} comparison
 */
function countsOf({ ladder }) {
  if (!ladder) {
    return "Most exercises then want 0, and some want −1.";
  }
  return `That is ${plural(ladder.length, "word")}, if your exercise counts words and not steps.`;
}

/** @param {Run} run */
function timeOf({ levels, ns_per_query: nanoseconds }) {
  if (levels.length === 0) {
    return "out of time";
  }
  const largerUnits = [{ name: "s", size: 1e9 }, { name: "ms", size: 1e6 }];
  const unit = largerUnits.find(({ size }) => nanoseconds >= size) ?? { name: "µs", size: 1e3 };
  return `${Number((nanoseconds / unit.size).toPrecision(2))}\u00a0${unit.name}`;
}

/**
 * Returns the card of one algorithm.
 * @param {{title: string, description: string}} algorithm
 * @param {Run} run
 * @param {number} maxReached the size of the largest level of any run
 */
function runCard({ title, description }, run, maxReached) {
  const card = html("section", { class: "card" },
    html("h2", {}, title),
    html("p", { class: "muted" }, description),
  );
  if (run.levels.length === 0) {
    card.append(html("p", { class: "state" }, "It did not finish in time."));
    return card;
  }
  const speedUp = Number(run.speed_up.toPrecision(2));
  card.append(
    figures([
      ["time", timeOf(run)],
      ["words visited", formatNumber(Math.round(run.words_visited))],
      ["as fast as naive", speedUp > 0 ? `${formatNumber(speedUp)}×` : "–"],
    ]),
    levelChart(run.levels, maxReached),
  );
  return card;
}

/**
 * Returns a table with a bar for each level. The bars sum to the words visited.
 * @param {Level[]} levels
 * @param {number} maxReached the size that fills a bar
 */
function levelChart(levels, maxReached) {
  const rows = levels.map(({ side, depth, reached, met = 0 }, row) => {
    const bar = html("span", { class: `bar ${side}` });
    bar.style.setProperty("--share", String((reached - met) / maxReached));
    bar.style.setProperty("--order", String(Math.min(row, lastDelayedRow)));
    return html("tr", {},
      html("th", { scope: "row" }, `${side} + ${depth}`),
      html("td", {}, bar, formatNumber(reached - met)),
    );
  });
  const { reached, met } = levels[levels.length - 1];
  const meeting = `The last level has ${plural(reached, "word")}, and the other side had reached ${met} of them.`;
  return html("div", {},
    html("table", { class: "levels" }, html("caption", { class: "muted" }, "New words at each level"), ...rows),
    Boolean(met) && html("p", { class: "muted" }, meeting),
  );
}
