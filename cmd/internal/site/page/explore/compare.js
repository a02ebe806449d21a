// The Compare view: three algorithms on the same pair of words.

/** @import { ViewContext } from "../main.js" */
/** @import { Level, Timing } from "./api.js" */

import { announce, html } from "../dom.js";
import { endFields, linkForm, resultOf } from "../forms.js";
import { absoluteUrl } from "../links.js";
import { copyButton, figures, loadInto } from "../widgets.js";
import { request } from "./api.js";
import { formatNumber, plural } from "./english.js";
import { movesField } from "./moves.js";
import { noLadderCard, typoCard, typoNotes } from "./no-ladder.js";

/**
 * What one algorithm did.
 * @typedef {object} Run
 * @property {string} title
 * @property {string} description
 * @property {Timing} timing
 * @property {Level[]} levels none if it ran out of time
 */

/** How long the naive solver may take. */
const naiveSeconds = 3;

/** The bars appear one after another, but all those past this row at once. */
const lastDelayedRow = 20;

/**
 * Renders the form, and the comparison if the link has two words.
 * @param {ViewContext} context
 */
export async function renderCompare(context) {
  const { root, params, signal } = context;
  const form = linkForm("compare", "Compare", endFields(params, "From", "To"), [movesField(params)]);
  const result = resultOf(form);
  root.replaceChildren(
    html("h1", {}, "Three ways to search"),
    html("p", { class: "muted" }, "They find the same ladder. See how much work each does."),
    form,
    result,
  );
  if (params.get("from") && params.get("to")) {
    await loadInto(result, signal, () => {
      return loadComparison(context).catch(async (error) => [await typoCard(context, "compare", error)]);
    });
  }
}

/**
 * Runs the algorithms, and returns the elements that compare them.
 * @param {ViewContext} context
 */
async function loadComparison(context) {
  const { from, to, moves, avoid } = Object.fromEntries(context.params);
  const question = { from, to, moves };
  /** @param {string} algorithm */
  const trace = (algorithm) => request("solve", { ...question, algorithm, trace: true }, context.signal);

  const solution = await trace("bidirectional");
  if (!solution.levels?.length) {
    return [await noLadderCard(context, "compare", solution)];
  }
  const bench = await request("bench", { ...question, "naive-time": `${naiveSeconds}s` }, context.signal);
  const [naiveTiming, bfsTiming, bidirectionalTiming] = bench.algorithms;
  const naiveSolution = naiveTiming.pairs > 0 ? await trace("naive") : undefined;
  const bfsSolution = await trace("bfs");
  const notes = await typoNotes(context, "compare");
  if (avoid) {
    notes.push(html("p", { class: "muted" }, `These searches use every word, so they do not avoid ${avoid}.`));
  }
  const results = comparison(solution.ladder, [
    {
      title: "Naive",
      description: "Finds a word’s neighbours by comparing it with every other word.",
      timing: naiveTiming,
      levels: naiveSolution?.levels ?? [],
    },
    {
      title: "Breadth-first",
      description: "The same search, but it looks the neighbours up in the index.",
      timing: bfsTiming,
      levels: bfsSolution.levels ?? [],
    },
    {
      title: "Bidirectional",
      description: "Spreads from both ends, and stops where the two meet.",
      timing: bidirectionalTiming,
      levels: solution.levels,
    },
  ]);
  return [...notes, ...results];
}

/**
 * Returns the elements that show the ladder and the runs, and announces the result.
 * @param {string[] | null} ladder
 * @param {Run[]} runs
 */
function comparison(ladder, runs) {
  const outcome = ladder
    ? `${plural(ladder.length - 1, "step")}: ${ladder.join(" → ")}`
    : "There is no ladder, and each has to find that out.";
  const times = runs.map(({ title, timing, levels }) => {
    const time = levels.length > 0 ? formatDuration(timing.ns_per_query) : "out of time";
    return `${title}: ${time}.`;
  });
  announce(`${outcome} ${times.join(" ")}`);

  const allLevels = runs.flatMap((run) => run.levels);
  const maxReached = Math.max(...allLevels.map((level) => level.reached));
  return [
    html("p", {}, outcome),
    html("div", { class: "runs" }, ...runs.map((run) => runCard(run, maxReached))),
    html("div", { class: "row" }, copyButton("Copy link", absoluteUrl(location.hash))),
  ];
}

/**
 * Returns the card of one algorithm.
 * @param {Run} run
 * @param {number} maxReached the size of the largest level of any run
 */
function runCard({ title, description, timing, levels }, maxReached) {
  const card = html("section", { class: "card" },
    html("h2", {}, title),
    html("p", { class: "muted" }, description),
  );
  if (levels.length === 0) {
    card.append(html("p", { class: "state" }, `It did not finish in ${naiveSeconds} seconds.`));
    return card;
  }
  card.append(
    figures([
      ["time", formatDuration(timing.ns_per_query)],
      ["words visited", formatNumber(Math.round(timing.words_visited))],
      ["as fast as naive", timing.speed_up > 0 ? `${formatNumber(Math.round(timing.speed_up))}×` : "–"],
    ]),
    levelChart(levels, maxReached),
  );
  return card;
}

/**
 * Returns a table with a bar for each level.
 * @param {Level[]} levels
 * @param {number} maxReached the size that fills a bar
 */
function levelChart(levels, maxReached) {
  const rows = levels.map(({ side, depth, reached }, row) => {
    const bar = html("span", { class: `bar ${side}` });
    bar.style.setProperty("--share", String(reached / maxReached));
    bar.style.setProperty("--order", String(Math.min(row, lastDelayedRow)));
    return html("tr", {},
      html("th", { scope: "row" }, `${side} + ${depth}`),
      html("td", {}, bar, formatNumber(reached)),
    );
  });
  const caption = html("caption", { class: "muted" }, "Words at each whole level");
  return html("table", { class: "levels" }, caption, ...rows);
}

/**
 * Returns a duration to two significant digits, with its unit.
 * @param {number} nanoseconds
 */
function formatDuration(nanoseconds) {
  const largerUnits = [{ name: "s", size: 1e9 }, { name: "ms", size: 1e6 }];
  const unit = largerUnits.find(({ size }) => nanoseconds >= size) ?? { name: "µs", size: 1e3 };
  const rounded = Number((nanoseconds / unit.size).toPrecision(2));
  return `${rounded}\u00a0${unit.name}`;
}
