// Solve and Compare are only in English.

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
