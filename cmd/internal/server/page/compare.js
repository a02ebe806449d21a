import { ask } from "./api.js";
import { absolute, announce, copyButton, el, figures, plural, show } from "./dom.js";
import { linkForm, noLadder, tick, wordField } from "./forms.js";

/** @typedef {import("./api.js").Level} Level */

const algorithms = [
  { name: "naive", title: "Naive", idea: "Finds a word’s neighbours by comparing it with every other word." },
  { name: "bfs", title: "Breadth-first", idea: "The same search, but it looks the neighbours up in the index." },
  { name: "bidirectional", title: "Bidirectional", idea: "Spreads from both ends, and stops where the two meet." },
];

/** @param {import("./dom.js").View} view */
export async function compareView(view) {
  const { root, params, signal } = view;
  const result = el("div");
  root.replaceChildren(el("h1", {}, "Three ways to search"), el("p", { class: "soft" }, "They find the same ladder. See how much work each does."),
    linkForm("compare", "Compare", [wordField("From", "from", params), wordField("To", "to", params)], [tick("Add and remove letters", "moves", "edit", params)]), result);
  if (params.get("from") && params.get("to")) await show(result, signal, () => compare(view));
}

/** @param {import("./dom.js").View} view */
async function compare(view) {
  const { from, to, moves } = Object.fromEntries(view.params);
  const trace = (/** @type {string} */ algorithm) => ask("solve", { from, to, moves, algorithm, trace: true }, view.signal);
  const solution = await trace("bidirectional");
  if (!solution.levels?.length) return [await noLadder(view, "compare", solution)];
  const { algorithms: timings } = await ask("bench", { from, to, moves, "naive-time": "3s" }, view.signal);
  const runs = [timings[0].pairs > 0 ? (await trace("naive")).levels ?? [] : [], (await trace("bfs")).levels ?? [], solution.levels];
  const widest = Math.max(...runs.flat().map(({ reached }) => reached));
  const outcome = solution.ladder ? `${plural(solution.ladder.length - 1, "step")}: ${solution.ladder.join(" → ")}` : "There is no ladder, and each has to find that out.";
  announce(`${outcome} ${algorithms.map(({ title }, i) => `${title}: ${runs[i].length > 0 ? duration(timings[i].ns_per_query) : "out of time"}.`).join(" ")}`);
  return [el("p", {}, outcome), el("div", { class: "races" }, ...algorithms.map(({ title, idea }, i) =>
    el("section", { class: "card" }, el("h2", {}, title), el("p", { class: "soft" }, idea),
      ...(runs[i].length > 0 ? race(timings[i], runs[i], widest) : [el("p", { class: "state" }, "It did not finish in 3 seconds.")])))),
  el("div", { class: "row" }, copyButton("Copy link", absolute(location.hash)))];
}

/** @param {import("./api.js").Timing} timing @param {Level[]} levels @param {number} widest */
function race(timing, levels, widest) {
  const speedUp = timing.speed_up > 0 ? `${Math.round(timing.speed_up).toLocaleString("en")}×` : "–";
  return [
    figures([["time", duration(timing.ns_per_query)], ["words visited", levels[levels.length - 1].visited.toLocaleString("en")], ["speed", speedUp]]),
    el("table", { class: "levels" }, el("caption", { class: "soft" }, "Words reached at each level"), ...levels.map(({ side, depth, reached }, turn) => {
      const bar = el("span", { class: `bar ${side}` });
      bar.style.setProperty("--share", String(reached / widest));
      bar.style.setProperty("--turn", String(Math.min(turn, 20)));
      return el("tr", {}, el("th", { scope: "row" }, `${side} + ${depth}`), el("td", {}, bar, reached.toLocaleString("en")));
    })),
  ];
}

/** @param {number} nanoseconds */
function duration(nanoseconds) {
  const [scale, unit] = nanoseconds >= 1e9 ? [1e9, "s"] : nanoseconds >= 1e6 ? [1e6, "ms"] : [1e3, "µs"];
  return `${Number((nanoseconds / scale).toPrecision(2))}\u00a0${unit}`;
}
