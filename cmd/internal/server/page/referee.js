import { ask } from "./api.js";
import { plural } from "./dom.js";
import { letters } from "./tiles.js";

/** @typedef {import("./storage.js").Game} Game */

/**
 * Judges the next word. The server alone knows how the dictionary spells it.
 * @param {Game} game @param {string} typed @param {AbortSignal} signal
 * @returns {Promise<{refusal: string} | {word: string, left: number | null}>}
 */
export async function judge({ puzzle, words }, typed, signal) {
  const last = words[words.length - 1];
  const { word, listed } = await ask("spell", { word: typed }, signal);
  const [before, after] = [letters(last), letters(word)];
  const changes = after.filter((letter, i) => letter !== before[i]).length;
  if (after.length !== before.length) return { refusal: `The word needs ${plural(before.length, "letter")}.` };
  if (changes === 0) return { refusal: `Change one letter of “${last}”.` };
  if (changes > 1) return { refusal: `“${word}” changes ${changes} letters of “${last}”. Change just one.` };
  if (!listed) return { refusal: `“${word}” is not in the dictionary.` };
  const { left } = await ask("check", { from: last, to: puzzle.to, ladder: `${last} ${word}` }, signal);
  return { word, left };
}

/** Returns a clean and familiar word to play next, if there is one. @param {Game} game @param {AbortSignal} signal */
export async function nextWord({ puzzle, words }, signal) {
  const last = words[words.length - 1];
  const place = puzzle.ladder.indexOf(last);
  if (place >= 0) return puzzle.ladder[place + 1];
  const { ladder } = await ask("solve", { from: last, to: puzzle.to, familiar: true, clean: true }, signal);
  return ladder?.[1];
}
