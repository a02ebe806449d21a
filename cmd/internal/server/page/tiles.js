// Ladders as rows of letter tiles.

import { html } from "./dom.js";
import { firstDifference, splitLetters } from "./text.js";

/**
 * Returns the tile of one letter. A screen reader skips it, and reads its row's word instead.
 * @param {string} letter
 */
export function tile(letter) {
  return html("span", { class: "tile", "aria-hidden": "true" }, letter);
}

/**
 * Returns a row of empty tiles, for a step still to be taken.
 * @param {number} length
 */
export function blankRow(length) {
  const tiles = Array.from({ length }, () => tile(""));
  return html("li", { class: "word blank", "aria-hidden": "true" }, ...tiles);
}

/**
 * Returns the row of one word, with the step to it marked, and described for a screen reader.
 * @param {string} word
 * @param {string} [previousWord] without one, the word is drawn as an end of the ladder
 * @param {(word: string) => string[]} [lettersOf]
 */
export function wordRow(word, previousWord, lettersOf = splitLetters) {
  const before = lettersOf(previousWord ?? word);
  const after = lettersOf(word);
  const position = firstDifference(before, after);
  const tiles = after.map((letter) => tile(letter));
  let description = word;
  if (after.length < before.length) {
    const droppedTile = tile(before[position]);
    droppedTile.classList.add("dropped");
    tiles.splice(position, 0, droppedTile);
    description += `: drops ${before[position]}`;
  } else if (after.length > before.length) {
    tiles[position].classList.add("changed");
    description += `: adds ${after[position]}`;
  } else if (position >= 0) {
    tiles[position].classList.add("changed");
    description += `: ${before[position]} becomes ${after[position]}`;
  }
  return html("li", { class: previousWord === undefined ? "word end" : "word", "data-word": word },
    ...tiles,
    after.join("") !== word && html("span", { class: "spelling", "aria-hidden": "true" }, word),
    html("span", { class: "visually-hidden" }, description),
  );
}

/**
 * Returns the rows of a ladder's words.
 * @param {string[]} words
 */
export function wordRows(words) {
  return words.map((word, step) => wordRow(word, words[step - 1]));
}

/**
 * Returns the two rails of a ladder, around any rows.
 * @param {string[]} words these set its width and its direction of writing
 * @param {string} label for a screen reader
 * @param {HTMLElement[]} rows
 */
export function ladderFrame(words, label, rows) {
  const isRightToLeft = /[\p{Script=Arabic}\p{Script=Hebrew}]/u.test(words[0]);
  const maxLength = Math.max(...words.map((word) => splitLetters(word).length));
  const list = html("ol", { class: "ladder", "aria-label": label, dir: isRightToLeft ? "rtl" : "ltr" }, ...rows);
  list.style.setProperty("--letters", String(maxLength));
  return list;
}

/**
 * Returns a whole ladder, as a list.
 * @param {string[]} words
 * @param {string} label for a screen reader
 * @param {string[][]} [letters] of each word, where its spelling does not show them
 */
export function ladderList(words, label, letters = words.map(splitLetters)) {
  const lettersOf = (/** @type {string} */ word) => letters[words.indexOf(word)];
  const list = ladderFrame(words, label, words.map((word, step) => wordRow(word, words[step - 1], lettersOf)));
  list.style.setProperty("--letters", String(Math.max(...letters.map((row) => row.length))));
  return list;
}
