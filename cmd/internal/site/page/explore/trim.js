// Making an outline fit to draw.

/** @import { Rung } from "./api.js" */

/**
 * Returns the rungs with one ladder's words and steps in them, and without any word that has no line in or out.
 * @param {Rung[]} rungs
 * @param {string[]} ladder one of the shortest, or none
 * @returns {Rung[]}
 */
export function trimmed(rungs, ladder) {
  const copy = structuredClone(rungs);
  for (const [step, text] of ladder.entries()) {
    const { words } = copy[step];
    let word = words.find((each) => each.word === text);
    if (!word) {
      // It takes the place of the least used word. Its own share is not known.
      word = { word: text, next: [] };
      const leastShare = Math.min(...words.map(({ share = 0 }) => share));
      words[words.findIndex(({ share }) => share === leastShare)] = word;
    }
    word.next.push(...ladder.slice(step + 1, step + 2));
  }

  for (let step = 1; step < copy.length; step++) {
    keepOnly(copy[step], ({ word }) => copy[step - 1].words.some(({ next }) => next.includes(word)));
  }
  for (let step = copy.length - 2; step >= 0; step--) {
    keepOnly(copy[step], ({ next }) => copy[step + 1].words.some(({ word }) => next.includes(word)));
  }
  return copy;
}

/**
 * Moves the words that fail a test to a rung's count of others.
 * @param {Rung} rung
 * @param {(word: Rung["words"][number]) => boolean} test
 */
function keepOnly(rung, test) {
  const kept = rung.words.filter(test);
  rung.others += rung.words.length - kept.length;
  rung.words = kept;
}
