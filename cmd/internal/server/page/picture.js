import { el, fill, plural } from "./dom.js";

const [rowHeight, boxHeight, gap, othersWidth] = [58, 28, 8, 44];

/** @param {string} tag @param {import("./dom.js").Attributes} attributes @param {import("./dom.js").Child[]} children */
function svg(tag, attributes, ...children) {
  return fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/** Wide scripts take two columns a letter. @param {string} word */
function boxWidth(word) {
  return 18 + [...word].reduce((width, letter) => width + (letter < "\u1100" ? 8.5 : 15), 0);
}

/** How many words like this fit side by side. @param {string} word @param {number} room in pixels */
export function wordsAcross(word, room) {
  return Math.max(2, Math.min(8, Math.floor((room - othersWidth) / (boxWidth(word) + gap))));
}

/**
 * Draws a row for each step. Each word goes below those that lead to it, which keeps lines from crossing much.
 * @param {import("./api.js").Rung[]} rungs @param {string[]} best
 */
export function picture(rungs, best) {
  const pitch = gap + Math.max(...rungs.flatMap(({ words }) => words.map(({ word }) => boxWidth(word))));
  const across = pitch * Math.max(...rungs.map(({ words }) => words.length));
  const width = across + (rungs.some(({ others }) => others > 0) ? othersWidth : 0);
  /** @type {Element[]} */ const lines = [];
  /** @type {Element[]} */ const boxes = [];
  /** @type {{word: string, next: string[], x: number}[]} */ let above = [];
  rungs.forEach(({ words, others }, step) => {
    const y = step * rowHeight + boxHeight / 2 + 2;
    const sources = (/** @type {string} */ word) => above.filter(({ next }) => next.includes(word));
    const pull = (/** @type {string} */ word) => sources(word).reduce((sum, { x }, _, all) => sum + x / all.length, 0) || across;
    const row = words.toSorted((a, b) => pull(a.word) - pull(b.word)).map((entry, i) => ({ ...entry, x: across / 2 + (i - (words.length - 1) / 2) * pitch }));
    for (const { word, share, x } of row) {
      for (const source of sources(word)) {
        const [top, bottom] = [y - rowHeight + boxHeight / 2, y - boxHeight / 2];
        const d = `M${source.x} ${top}C${source.x} ${(top + bottom) / 2} ${x} ${(top + bottom) / 2} ${x} ${bottom}`;
        lines.push(svg("path", { d, class: word === best[step] && source.word === best[step - 1] && "best" }));
      }
      boxes.push(svg("g", { class: word === best[step] && "best" }, svg("title", {}, `${word}: on ${Math.round(share * 100)}% of the ladders`),
        svg("rect", { x: x - (pitch - gap) / 2, y: y - boxHeight / 2, width: pitch - gap, height: boxHeight, rx: 8 }), svg("text", { x, y }, word)));
    }
    if (others > 0) boxes.push(svg("text", { class: "others", x: across + othersWidth / 2, y }, `+${others.toLocaleString("en")}`));
    above = row;
  });
  const spoken = rungs.slice(1, -1).map(({ words, others }, i) =>
    `Step ${i + 1}: ${words.map(({ word }) => word).join(", ")}${others > 0 ? ` and ${plural(others, "other")}` : ""}.`);
  return el("div", { class: "picture", tabindex: 0, role: "img", "aria-label": `The shortest ladders. ${spoken.join(" ")}` },
    svg("svg", { width, height: (rungs.length - 1) * rowHeight + boxHeight + 4 }, ...lines, ...boxes));
}
