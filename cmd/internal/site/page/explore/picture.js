// The picture of all the shortest ladders: a row of boxes for each step, with lines between them. Sizes are in pixels.

/** @import { Rung, RungWord } from "./api.js" */

import { html, svg } from "../dom.js";
import { formatNumber, plural } from "./english.js";

/**
 * A word with the centre of its box.
 * @typedef {RungWord & {x: number, y: number}} Box
 */

const rowHeight = 58;
const boxHeight = 28;
const boxGap = 8;
const verticalMargin = 2;

/** The width of the column that counts the words left out. */
const othersWidth = 44;

const minWordsPerRow = 2;
const maxWordsPerRow = 8;

/**
 * Returns the width of a box that fits a word.
 * @param {string} word
 */
function boxWidthFor(word) {
  const padding = 18;
  const firstWideCharacter = "\u1100"; // Hangul, and after it the other East Asian scripts
  let width = padding;
  for (const character of word) {
    width += character < firstWideCharacter ? 8.5 : 15;
  }
  return width;
}

/**
 * Returns how many words like this one fit side by side.
 * @param {string} word
 * @param {number} availableWidth
 */
export function wordsPerRow(word, availableWidth) {
  const count = Math.floor((availableWidth - othersWidth) / (boxWidthFor(word) + boxGap));
  return Math.max(minWordsPerRow, Math.min(maxWordsPerRow, count));
}

/**
 * Returns the picture.
 * @param {Rung[]} rungs
 * @param {string[]} bestLadder the one to highlight
 */
export function picture(rungs, bestLadder) {
  const allWords = rungs.flatMap((rung) => rung.words);
  const boxWidth = Math.max(...allWords.map(({ word }) => boxWidthFor(word)));
  const columnWidth = boxWidth + boxGap;
  const rowWidth = columnWidth * Math.max(...rungs.map((rung) => rung.words.length));

  const lines = [];
  const labels = [];
  /** @type {Box[]} */
  let rowAbove = [];
  for (const [step, { words, others }] of rungs.entries()) {
    const y = verticalMargin + step * rowHeight + boxHeight / 2;
    const row = orderRow(words, rowAbove, rowWidth).map((rungWord, column) => {
      const columnsFromCentre = column - (words.length - 1) / 2;
      return { ...rungWord, x: rowWidth / 2 + columnsFromCentre * columnWidth, y };
    });
    for (const box of row) {
      const isBest = box.word === bestLadder[step];
      for (const parent of parentsOf(box.word, rowAbove)) {
        lines.push(drawLine(parent, box, isBest && parent.word === bestLadder[step - 1]));
      }
      labels.push(drawBox(box, boxWidth, isBest));
    }
    if (others > 0) {
      labels.push(svg("text", { class: "others", x: rowWidth + othersWidth / 2, y }, `+${formatNumber(others)}`));
    }
    rowAbove = row;
  }

  const hasOthers = rungs.some((rung) => rung.others > 0);
  const width = hasOthers ? rowWidth + othersWidth : rowWidth;
  const height = (rungs.length - 1) * rowHeight + boxHeight + 2 * verticalMargin;
  return html("div", { class: "picture", tabindex: 0, role: "img", "aria-label": describeRungs(rungs) },
    svg("svg", { width, height, viewBox: `0 0 ${width} ${height}` }, ...lines, ...labels),
  );
}

/**
 * Returns the boxes that lead to a word.
 * @param {string} word
 * @param {Box[]} rowAbove
 */
function parentsOf(word, rowAbove) {
  return rowAbove.filter((box) => box.next.includes(word));
}

/**
 * Returns words in the order of their parents' mean position, which keeps lines from crossing much.
 * The start, which has none, is alone in its row.
 * @param {RungWord[]} words
 * @param {Box[]} rowAbove
 * @param {number} rowWidth
 */
function orderRow(words, rowAbove, rowWidth) {
  /** @param {string} word */
  function meanParentX(word) {
    const parents = parentsOf(word, rowAbove);
    if (parents.length === 0) {
      return rowWidth;
    }
    return parents.reduce((mean, parent) => mean + parent.x / parents.length, 0);
  }
  return [...words].sort((a, b) => meanParentX(a.word) - meanParentX(b.word));
}

/**
 * Returns a curve from the bottom of one box to the top of another.
 * @param {Box} upper
 * @param {Box} lower
 * @param {boolean} isBest
 */
function drawLine(upper, lower, isBest) {
  const startY = upper.y + boxHeight / 2;
  const endY = lower.y - boxHeight / 2;
  const middleY = (startY + endY) / 2;
  return svg("path", {
    d: `M${upper.x} ${startY}C${upper.x} ${middleY} ${lower.x} ${middleY} ${lower.x} ${endY}`,
    class: isBest && "best",
  });
}

/**
 * Returns a word in its box, with a tooltip.
 * @param {Box} box
 * @param {number} width
 * @param {boolean} isBest
 */
function drawBox({ word, share, x, y }, width, isBest) {
  return svg("g", { class: isBest && "best" },
    share !== undefined && svg("title", {}, `${word}: on ${Math.round(share * 100)}% of the ladders`),
    svg("rect", { x: x - width / 2, y: y - boxHeight / 2, width, height: boxHeight, rx: 8 }),
    svg("text", { x, y }, word),
  );
}

/**
 * Returns the picture in words, for a screen reader.
 * @param {Rung[]} rungs
 */
function describeRungs(rungs) {
  const sentences = rungs.slice(1, -1).map(({ words, others }, i) => {
    const list = words.map(({ word }) => word).join(", ");
    const rest = others > 0 ? ` and ${plural(others, "other")}` : "";
    return `Step ${i + 1}: ${list}${rest}.`;
  });
  return `The shortest ladders. ${sentences.join(" ")}`;
}
