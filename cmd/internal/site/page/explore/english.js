// Solve, Compare and Worksheet are only in English.

/** @import { Catalog } from "../catalog.js" */

/**
 * Returns what a dictionary's words are made of.
 * @param {Catalog} catalog
 */
export function unitOf({ alphabet }) {
  if (alphabet.isSounds) {
    return "sound";
  }
  return alphabet.hangul === "jamo" ? "jamo" : "letter";
}

/** @param {number | bigint} number */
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

/**
 * Returns why two words are 0 steps apart.
 * @param {{from: string, to: string}} ends
 * @param {Catalog} catalog
 */
export function whyNoSteps({ from, to }, catalog) {
  if (from === to) {
    return "The two words are the same.";
  }
  return `“${from}” and “${to}” have the same ${unitOf(catalog)}s, so they count as one word.`;
}
