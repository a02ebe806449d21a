// The keyboard on the page.

import { html } from "./dom.js";
import { button } from "./widgets.js";

/**
 * What the keys do.
 * @typedef {object} KeyActions
 * @property {(letter: string) => void} type
 * @property {() => void} erase
 * @property {() => void} enter
 */

const qwertyRows = [[..."qwertyuiop"], [..."asdfghjkl"], [..."zxcvbnm"]];

/**
 * Returns a keyboard for an alphabet. It is empty if the alphabet is.
 * @param {string[]} letters
 * @param {KeyActions} actions
 */
export function keyboard(letters, { type, erase, enter }) {
  // The keys stay out of the tab order, since whoever tabs has a real keyboard.
  const noTabStop = { tabindex: -1 };
  const rows = layOutKeys(letters).map((rowLetters) => {
    const keys = rowLetters.map((letter) => button(letter, () => type(letter), noTabStop));
    return html("div", { class: "keys" }, ...keys);
  });
  const lastRow = rows.at(-1);
  lastRow?.prepend(button("Enter", enter, { ...noTabStop, class: "wide primary" }));
  lastRow?.append(button("⌫", erase, { ...noTabStop, class: "wide", "aria-label": "Delete a letter" }));

  const element = html("div", { role: "group", "aria-label": "Keyboard" }, ...rows);
  // A click leaves the focus in the word being typed.
  element.addEventListener("mousedown", (event) => event.preventDefault());
  return element;
}

/**
 * Returns the rows of keys. A Latin alphabet gets QWERTY, with its further letters above. Any other goes in order.
 * @param {string[]} letters
 */
function layOutKeys(letters) {
  const otherLetters = letters.filter((letter) => !/^[a-z]$/.test(letter));
  const isLatin = otherLetters.length < letters.length;
  if (isLatin) {
    return [...splitIntoRows(otherLetters, 11), ...qwertyRows];
  }
  return splitIntoRows(letters, 10);
}

/**
 * Returns the letters in as few rows as hold them, of nearly equal length.
 * @param {string[]} letters
 * @param {number} maxPerRow
 */
function splitIntoRows(letters, maxPerRow) {
  const rowCount = Math.ceil(letters.length / maxPerRow);
  const perRow = Math.ceil(letters.length / rowCount);
  const rows = [];
  for (let start = 0; start < letters.length; start += perRow) {
    rows.push(letters.slice(start, start + perRow));
  }
  return rows;
}
