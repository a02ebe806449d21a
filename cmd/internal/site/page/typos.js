// Guessing what a word that is not listed was meant to be.

/** @import { WordList } from "./words.js" */

import { composeJamo, splitSyllables } from "./hangul.js";

const mostSuggestions = 5;

/** @param {string} text */
function withoutAccents(text) {
  return text.normalize("NFD").replace(/\p{M}/gu, "");
}

/**
 * Returns whether one letter changed, added or removed, or two swapped, make one text the other.
 * @param {string} a
 * @param {string} b
 */
function isOneSlipApart(a, b) {
  let start = 0;
  while (start < a.length && a[start] === b[start]) {
    start++;
  }
  const restOfA = a.slice(start);
  const restOfB = b.slice(start);
  const isSwap = restOfA[0] === restOfB[1] && restOfA[1] === restOfB[0] && restOfA.slice(2) === restOfB.slice(2);
  const isChange = restOfA.slice(1) === restOfB.slice(1);
  return isSwap || isChange || restOfA.slice(1) === restOfB || restOfA === restOfB.slice(1);
}

/**
 * Returns the words of a list that may be shown and that pass a test, commonest first.
 * @param {WordList} list
 * @param {(text: string) => boolean} test
 */
function wordsThat(list, test) {
  const ids = [...Array(list.size).keys()].filter((id) => !list.isHidden(id) && test(list.word(id).text));
  return ids.sort((a, b) => list.rank(a) - list.rank(b)).map((id) => list.word(id).text);
}

/**
 * Returns the words that differ from a typo only in their accents.
 * @param {WordList} list
 * @param {string} typo
 */
export function accentedAs(list, typo) {
  const bare = withoutAccents(typo);
  return wordsThat(list, (text) => withoutAccents(text) === bare);
}

/**
 * Returns a few words that a typo may be for, the likeliest first.
 * @param {WordList} list
 * @param {string} typo
 */
export function suggestionsFor(list, typo) {
  const jamo = splitSyllables(composeJamo(typo));
  const near = wordsThat(list, (text) => isOneSlipApart(splitSyllables(text), jamo));
  if (list.alphabet.hangul === "syllables") {
    near.push(...wordsThat(list, (text) => isOneSlipApart(text, typo)));
  }
  return [...new Set([...accentedAs(list, typo), ...near])].slice(0, mostSuggestions);
}
