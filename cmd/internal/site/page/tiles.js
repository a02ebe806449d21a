// Ladders as rows of letter tiles.

/** @import { Word } from "./words.js" */

import { differences, finalFormOf } from "./alphabet.js";
import { html } from "./dom.js";
import { say } from "./wording.js";

/**
 * A word to draw. With no text it is a blank row.
 * @typedef {Word & {link?: string}} ShownWord
 */

const inNewTab = { target: "_blank", rel: "noreferrer" };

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
 * @param {ShownWord} word
 * @param {Word} [previous] without one, the word is drawn as an end of the ladder
 */
export function wordRow({ text, letters: after, link }, previous) {
  if (text === "") {
    return blankRow(after.length);
  }
  const before = previous?.text ? previous.letters : after;
  const positions = differences(before, after);
  const [position] = positions;
  const finalForm = finalFormOf(after[after.length - 1]);
  const shown = text.endsWith(finalForm) ? [...after.slice(0, -1), finalForm] : after;
  const tiles = shown.map((letter) => tile(letter));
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
    description = `${text}: rearranged`;
  } else if (position !== undefined) {
    tiles[position].classList.add("changed");
    description = say("becomes", { word: text, before: before[position], after: after[position] });
  }
  const isSpeltOut = shown.join("") !== text;
  const row = html("li", { class: "word", "data-word": text },
    ...tiles,
    isSpeltOut && html("span", { class: "spelling", "aria-hidden": "true" }, text),
    html("span", { class: "visually-hidden" }, description),
    Boolean(link) && html("a", { href: link, ...inNewTab, "aria-label": say("meaningOf", { word: text }) }),
  );
  row.classList.toggle("end", !previous);
  row.classList.toggle("spelt", isSpeltOut);
  return row;
}

/**
 * Marks the tiles of a row that already have the target's letter, and returns how many do.
 * @param {HTMLElement} row
 * @param {string[]} letters
 * @param {string[]} target
 */
export function markMatches(row, letters, target) {
  for (const [position, element] of row.querySelectorAll(".tile").entries()) {
    element.classList.toggle("matches", letters[position] === target[position]);
  }
  return row.querySelectorAll(".matches").length;
}

/**
 * Returns the rows of a ladder's words.
 * @param {ShownWord[]} words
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
 * @param {ShownWord[]} words
 * @param {string} direction
 * @param {string} label for a screen reader
 */
export function ladderList(words, direction, label) {
  const length = Math.max(...words.map(({ letters }) => letters.length));
  return ladderFrame(length, direction, label, wordRows(words));
}
