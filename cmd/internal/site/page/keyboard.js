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

/** The keys stay out of the tab order, since whoever tabs has a real keyboard. */
const noTabStop = { tabindex: -1 };

/**
 * Returns a keyboard for an alphabet that has keys. Its rare letters are behind one more key.
 * @param {Alphabet} alphabet
 * @param {string} language
 * @param {string[]} needed letters that must not be behind it
 * @param {KeyActions} actions
 */
export function keyboard(alphabet, language, needed, { type, erase, enter }) {
  const { usual, rare } = layOutKeys(alphabet, language, needed);
  const attributes = { class: "keyboard", role: "group", "aria-label": say("keyboard"), dir: alphabet.direction };
  const element = html("div", attributes);
  element.style.setProperty("--rows", String(usual.length));

  /** @param {string[][]} layout */
  function show(layout) {
    const rows = layout.map((letters) => html("div", { class: "keys" }, ...letters.map(letterKey)));
    const lastRow = rows[rows.length - 1];
    const eraseSign = alphabet.direction === "rtl" ? "⌦" : "⌫";
    lastRow.prepend(button(say("enter"), enter, { ...noTabStop, class: "wide primary" }));
    lastRow.append(button(eraseSign, erase, { ...noTabStop, class: "wide", "aria-label": say("erase") }));
    if (rare.length > 0) {
      const state = { ...noTabStop, "aria-label": say("moreLetters"), "aria-pressed": String(layout === rare) };
      rows[Math.max(0, rows.length - 2)].append(button("…", () => show(layout === rare ? usual : rare), state));
    }
    element.replaceChildren(...rows);
  }

  /** @param {string} letter */
  function letterKey(letter) {
    function press() {
      type(letter);
      if (rare.flat().includes(letter)) {
        show(usual);
      }
    }
    return button(letter, press, noTabStop);
  }

  show(usual);
  // A click leaves the focus in the word being typed.
  element.addEventListener("mousedown", (event) => event.preventDefault());
  return element;
}
