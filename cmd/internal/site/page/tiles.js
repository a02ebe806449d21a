// Ladders as rows of letter tiles.

/** @import { Word } from "./words.js" */

import { differences } from "./alphabet.js";
import { html } from "./dom.js";
import { say } from "./wording.js";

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
 * Only Solve, which is in English, has steps that add, drop or rearrange letters.
 * @param {Word} word
 * @param {Word} [previous] without one, the word is drawn as an end of the ladder
 */
export function wordRow({ text, letters: after }, previous) {
  const before = previous?.letters ?? after;
  const positions = differences(before, after);
  const [position] = positions;
  const tiles = after.map((letter) => tile(letter));
  let description = text;
  if (after.length < before.length) {
    const droppedTile = tile(before[position]);
    droppedTile.classList.add("dropped");
    tiles.splice(position, 0, droppedTile);
    description = `${text}: drops ${before[position]}`;
  } else if (after.length > before.length) {
    tiles[position].classList.add("changed");
    description = `${text}: adds ${after[position]}`;
  } else if (positions.length > 1) {
    for (const moved of positions) {
      tiles[moved].classList.add("moved");
    }
    description = `${text}: rearranges the letters`;
  } else if (position !== undefined) {
    tiles[position].classList.add("changed");
    description = say("becomes", { word: text, before: before[position], after: after[position] });
  }
  return html("li", { class: previous ? "word" : "word end", "data-word": text },
    ...tiles,
    after.join("") !== text && html("span", { class: "spelling", "aria-hidden": "true" }, text),
    html("span", { class: "visually-hidden" }, description),
  );
}

/**
 * Returns the rows of a ladder's words.
 * @param {Word[]} words
 */
export function wordRows(words) {
  return words.map((word, step) => wordRow(word, words[step - 1]));
}

/**
 * Returns the two rails of a ladder, around any rows.
 * @param {number} length the most letters in a row
 * @param {string} direction that of the words' writing
 * @param {string} label for a screen reader
 * @param {HTMLElement[]} rows
 */
export function ladderFrame(length, direction, label, rows) {
  const list = html("ol", { class: "ladder", "aria-label": label, dir: direction }, ...rows);
  list.style.setProperty("--letters", String(length));
  return list;
}

/**
 * Returns a whole ladder, as a list.
 * @param {Word[]} words
 * @param {string} direction
 * @param {string} label for a screen reader
 */
export function ladderList(words, direction, label) {
  const length = Math.max(...words.map(({ letters }) => letters.length));
  return ladderFrame(length, direction, label, wordRows(words));
}
