/** @import { Alphabet } from "./alphabet.js" */

import { finalFormOf, typedWord } from "./alphabet.js";
import { html } from "./dom.js";
import { wordInputAttributes } from "./forms.js";
import { markMatches, tile } from "./tiles.js";

/** The key code of any key that an input method has taken. Safari marks its confirming Enter in no other way. */
const inputMethodKeyCode = 229;

/** The row of tiles in which the player types the next word. An invisible input lies over it. */
export class WordEntry {
  #input = html("input", { ...wordInputAttributes, enterkeyhint: "go", maxlength: 1024 });
  #tiles = html("span", { class: "word", "aria-hidden": "true" });
  #target;
  #length;
  #alphabet;
  #lettersOf;
  /** @type {number | undefined} */
  #hintedPosition;

  element = html("li", { class: "entry word" }, this.#tiles, this.#input);

  /**
   * @param {string[]} target the letters of the last word
   * @param {Alphabet} alphabet
   * @param {(typed: string) => string[]} lettersOf
   * @param {() => void} onEnter
   */
  constructor(target, alphabet, lettersOf, onEnter) {
    this.#target = target;
    this.#length = target.length;
    this.#alphabet = alphabet;
    this.#lettersOf = lettersOf;
    this.#input.addEventListener("input", (event) => {
      if (event instanceof InputEvent && event.isComposing) {
        // Changing the value in mid-composition would break an input method.
        this.#drawTiles();
      } else {
        this.#setText(this.text);
      }
    });
    this.#input.addEventListener("compositionend", () => this.#setText(this.text));
    this.#input.addEventListener("keydown", (event) => {
      if (event.isComposing || event.keyCode === inputMethodKeyCode) {
        return;
      }
      if (event.key === "Enter") {
        event.preventDefault(); // or it would go on to whatever has the focus after a win
        onEnter();
      }
      if (this.#input.selectionStart === this.#input.selectionEnd) {
        this.#moveCaretToEnd();
      }
    });
    this.#input.addEventListener("click", () => this.#moveCaretToEnd());
  }

  /** The caret cannot be seen, so typing always goes at the end. */
  #moveCaretToEnd() {
    const end = this.#input.value.length;
    this.#input.setSelectionRange(end, end);
  }

  /** What has been typed. */
  get text() {
    return this.#input.value.trim();
  }

  focus() {
    this.#input.focus({ preventScroll: true });
  }

  /**
   * Adds a letter, if there is room for it.
   * @param {string} letter
   */
  type(letter) {
    this.#setText(this.text + letter);
  }

  /** Removes the last key's worth: all of a digraph, but only one jamo of a syllable. */
  erase() {
    const key = this.#alphabet.keys.filter((each) => this.text.endsWith(each)).sort((a, b) => b.length - a.length)[0];
    this.#setText(key ? this.text.slice(0, -key.length) : withoutLastCodePoint(this.text));
  }

  clear() {
    this.#setText("");
  }

  /**
   * Sets what the row asks for.
   * @param {string} label for a screen reader
   * @param {number | undefined} hintedPosition the tile to mark, if any
   */
  setPrompt(label, hintedPosition) {
    this.#input.setAttribute("aria-label", label);
    this.#hintedPosition = hintedPosition;
    this.#drawTiles();
  }

  /** Shakes the row, to show that a word was refused. */
  shake() {
    const milliseconds = matchMedia("(prefers-reduced-motion)").matches ? 0 : 250;
    this.element.animate({ translate: ["0", "-5px", "5px", "0"] }, milliseconds);
  }

  /** Keeps a phone's own keyboard from opening. */
  hideDeviceKeyboard() {
    this.#input.inputMode = "none";
  }

  /** Opens a phone's own keyboard, or closes it. */
  toggleDeviceKeyboard() {
    this.#input.inputMode = this.#input.inputMode === "none" ? "text" : "none";
    // The change takes effect when the input gains the focus.
    this.#input.blur();
    this.focus();
  }

  /**
   * Replaces the text with as much of another as fits.
   * @param {string} text
   */
  #setText(text) {
    let fitting = text;
    while (!this.#fits(fitting)) {
      fitting = withoutLastCodePoint(fitting);
    }
    if (fitting !== this.#input.value) {
      this.#input.value = fitting;
    }
    this.#drawTiles();
  }

  /**
   * Returns whether some text fits the row, or will once the digraph that it ends in is whole.
   * @param {string} text
   */
  #fits(text) {
    const letters = this.#lettersOf(text);
    const unfinished = letters.slice(this.#length - 1);
    const beginsJoin = this.#alphabet.joins.some(({ from }) => unfinished.every((letter, i) => letter === from[i]));
    return letters.length <= this.#length || beginsJoin;
  }

  #drawTiles() {
    const letters = this.#lettersOf(this.text);
    const caretPosition = Math.min(letters.length, this.#length - 1);
    const tiles = Array.from({ length: this.#length }, (_, position) => {
      const letter = letters[position] ?? "";
      const isFinal = position === this.#length - 1 && this.#alphabet.typing[finalFormOf(letter)]?.[0] === letter;
      const element = tile(isFinal ? finalFormOf(letter) : letter);
      element.classList.toggle("next", position === caretPosition);
      element.classList.toggle("hinted", position === this.#hintedPosition);
      return element;
    });
    this.#tiles.replaceChildren(...tiles);
    markMatches(this.#tiles, letters, this.#target);
    if (this.#alphabet.isSounds || this.#alphabet.hangul === "jamo") {
      this.#tiles.classList.add("spelt");
      this.#tiles.append(html("span", { class: "spelling" }, typedWord(this.#alphabet, this.text)));
    }
  }
}

/** @param {string} text */
function withoutLastCodePoint(text) {
  return [...text].slice(0, -1).join("");
}
