// Why the index wins: one word of the search at a time, found both ways.

/** @import { Comparison, LessonWord } from "./api.js" */

import { announce, html, update } from "../dom.js";
import { field } from "../forms.js";
import { button } from "../widgets.js";
import { plural } from "./english.js";

/**
 * Returns a card that steps through the levels of the search.
 * @param {Comparison} comparison
 * @param {boolean} hasOtherMoves whether a step may do more than change a letter
 */
export function lessonCard({ lesson, runs: [, { levels }] }, hasOtherMoves) {
  let depth = 0;
  const heading = html("p", { class: "level" });
  const choice = html("select");
  const explanation = html("div", { class: "ways" });
  const back = button("Level before", () => show(depth - 1));
  const onward = button("Next level", () => show(depth + 1));

  function explain() {
    const word = lesson[depth][choice.selectedIndex];
    explanation.replaceChildren(...word ? [byIndex(word, hasOtherMoves), byComparing(word)] : []);
  }

  /** @param {number} wanted */
  function show(wanted) {
    depth = Math.max(0, Math.min(wanted, lesson.length - 1));
    const [size, nextSize] = [depth, depth + 1].map((each) => plural(levels[each].reached, "word"));
    heading.textContent = `Level ${depth} has ${size}. Its new neighbours make level ${depth + 1}, with ${nextSize}.`;
    update(choice, {}, ...lesson[depth].map(({ word }) => html("option", {}, word)));
    back.setAttribute("aria-disabled", String(depth === 0));
    onward.setAttribute("aria-disabled", String(depth === lesson.length - 1));
    explain();
  }

  choice.addEventListener("change", explain);
  for (const each of [back, onward]) {
    each.addEventListener("click", () => announce(heading.textContent ?? ""));
  }
  show(0);
  return html("section", { class: "card lesson" },
    html("h2", {}, "Why the index wins"),
    heading,
    html("div", { class: "row" }, back, field("A word of this level", choice), onward),
    explanation,
  );
}

/**
 * @param {LessonWord} word
 * @param {boolean} hasOtherMoves
 */
function byIndex({ patterns }, hasOtherMoves) {
  const rows = patterns.map(({ pattern, words, more }) => {
    const others = [...words, ...more > 0 ? [`and ${more} more`] : []].join(" ") || "no other word";
    return html("tr", {}, html("th", { scope: "row", dir: "auto" }, pattern), html("td", {}, others));
  });
  return html("div", {},
    html("h3", {}, `With the index: ${plural(patterns.length, "look-up")}`),
    html("table", { class: "patterns" }, ...rows),
    hasOtherMoves && html("p", { class: "muted" }, "The other kinds of step are looked up too, and are not shown."),
  );
}

/** @param {LessonWord} word */
function byComparing({ word, comparisons }) {
  const work = comparisons === null ? "too many comparisons to finish" : plural(comparisons, "comparison");
  return html("div", {},
    html("h3", {}, `Without it: ${work}`),
    html("p", {}, `The naive solver compares “${word}” with every word of a fitting length that it has yet to visit.`),
  );
}
