// Words and numbers as text.

const segmenter = new Intl.Segmenter();

/**
 * Returns what a reader sees as a word's letters.
 * @param {string} word
 */
export function splitLetters(word) {
  return Array.from(segmenter.segment(word.normalize()), ({ segment }) => segment);
}

/**
 * Returns the position of the first letter in which two words differ, or -1.
 * @param {string[]} before
 * @param {string[]} after
 */
export function firstDifference(before, after) {
  const longer = before.length > after.length ? before : after;
  return longer.findIndex((_, position) => before[position] !== after[position]);
}

/**
 * Returns a number with commas between its thousands.
 * @param {number | bigint} number
 */
export function formatNumber(number) {
  return number.toLocaleString("en");
}

/**
 * Returns a count with its noun, as in "1 step" and "2 steps".
 * @param {number} count
 * @param {string} noun
 */
export function plural(count, noun) {
  const ending = count === 1 ? "" : "s";
  return `${formatNumber(count)} ${noun}${ending}`;
}
