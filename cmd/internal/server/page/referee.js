// The rules of a game: whether a word may come next, and which word to hint at.

/** @import { Game } from "./storage.js" */

import { request } from "./api.js";
import { plural, splitLetters } from "./text.js";

/**
 * Why a word is refused, or else the word as the dictionary spells it and the steps left from it.
 * @typedef {{refusal: string} | {word: string, left: number | null}} Verdict
 */

/**
 * Returns the verdict on what was typed as the next word.
 * @param {Game} game
 * @param {string} typed
 * @param {AbortSignal} signal
 * @returns {Promise<Verdict>}
 */
export async function judgeWord({ puzzle, words }, typed, signal) {
  if (!typed) {
    return { refusal: "Type the next word." };
  }
  const lastWord = words[words.length - 1];
  // The server alone knows how the dictionary spells a word.
  const { word, listed } = await request("spell", { word: typed }, signal);
  const before = splitLetters(lastWord);
  const after = splitLetters(word);
  if (after.length !== before.length) {
    return { refusal: `The word needs ${plural(before.length, "letter")}.` };
  }
  const changes = after.filter((letter, position) => letter !== before[position]).length;
  if (changes === 0) {
    return { refusal: `Change one letter of “${lastWord}”.` };
  }
  if (changes > 1) {
    return { refusal: `“${word}” changes ${changes} letters of “${lastWord}”. Change just one.` };
  }
  if (!listed) {
    return { refusal: `“${word}” is not in the dictionary.` };
  }
  const { left } = await request("check", { from: lastWord, to: puzzle.to, ladder: `${lastWord} ${word}` }, signal);
  return { word, left };
}

/**
 * Returns a clean and familiar word to play next, if there is one.
 * @param {Game} game
 * @param {AbortSignal} signal
 */
export async function suggestWord({ puzzle, words }, signal) {
  const lastWord = words[words.length - 1];
  const stepInAnswer = puzzle.ladder.indexOf(lastWord);
  if (stepInAnswer >= 0) {
    return puzzle.ladder[stepInAnswer + 1];
  }
  const { ladder } = await request("solve", { from: lastWord, to: puzzle.to, familiar: true, clean: true }, signal);
  return ladder?.[1];
}
