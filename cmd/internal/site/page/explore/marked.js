// Making an outline fit to draw.

/** @import { Rung } from "./api.js" */

/**
 * Returns the rungs with one ladder's words and steps in them.
 * @param {Rung[]} rungs
 * @param {string[]} ladder one of the shortest, or none
 * @returns {Rung[]}
 */
export function withLadder(rungs, ladder) {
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
  return copy;
}
