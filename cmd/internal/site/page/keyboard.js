// The keyboard on the page.

/** @import { Alphabet } from "./alphabet.js" */

import { html } from "./dom.js";
import { layOutKeys } from "./layouts.js";
import { button } from "./widgets.js";
import { say } from "./wording.js";

/**
 * What the keys do.
 * @typedef {object} KeyActions
 * @property {(letter: string) => void} type
 * @property {() => void} erase
 * @property {() => void} enter
 */

/**
 * Returns a keyboard for an alphabet that has keys.
 * @param {Alphabet} alphabet
 * @param {string} language
 * @param {KeyActions} actions
 */
export function keyboard(alphabet, language, { type, erase, enter }) {
  // The keys stay out of the tab order, since whoever tabs has a real keyboard.
  const noTabStop = { tabindex: -1 };
  const rows = layOutKeys(alphabet.keys, language).map((rowLetters) => {
    const keys = rowLetters.map((letter) => button(letter, () => type(letter), noTabStop));
    return html("div", { class: "keys" }, ...keys);
  });
  const eraseSign = alphabet.direction === "rtl" ? "⌦" : "⌫";
  const lastRow = rows.at(-1);
  lastRow?.prepend(button(say("enter"), enter, { ...noTabStop, class: "wide primary" }));
  lastRow?.append(button(eraseSign, erase, { ...noTabStop, class: "wide", "aria-label": say("erase") }));

  const attributes = { class: "keyboard", role: "group", "aria-label": say("keyboard"), dir: alphabet.direction };
  const element = html("div", attributes, ...rows);
  element.style.setProperty("--rows", String(rows.length));
  // A click leaves the focus in the word being typed.
  element.addEventListener("mousedown", (event) => event.preventDefault());
  return element;
}
