import { html } from "./dom.js";
import { wordInputAttributes } from "./forms.js";
import { splitLetters } from "./text.js";
import { tile } from "./tiles.js";

/** The row of tiles in which the player types the next word. An invisible input lies over it. */
export class WordEntry {
  #input = html("input", { ...wordInputAttributes, enterkeyhint: "go" });
  #tiles = html("span", { class: "word" });
  #length;
  /** @type {number | undefined} */
  #hintedPosition;

  element = html("li", { class: "entry word" }, this.#tiles, this.#input);

  /**
   * @param {number} length how many letters the word has
   * @param {() => void} onEnter
   */
  constructor(length, onEnter) {
    this.#length = length;
    this.#input.addEventListener("input", (event) => {
      if (event instanceof InputEvent && event.isComposing) {
        // Changing the value in mid-composition would break an input method.
        this.#drawTiles();
      } else {
        this.#setLetters(splitLetters(this.word));
      }
    });
    this.#input.addEventListener("compositionend", () => this.#setLetters(splitLetters(this.word)));
    this.#input.addEventListener("keydown", (event) => {
      if (event.isComposing) {
        return;
      }
      if (event.key === "Enter") {
        onEnter();
      }
      if (event.key.startsWith("Arrow")) {
        // The caret cannot be seen, so it stays at the end.
        event.preventDefault();
      }
    });
  }

  /** What has been typed. */
  get word() {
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
    this.#setLetters([...splitLetters(this.#input.value), letter]);
  }

  /** Removes the last letter. */
  erase() {
    this.#setLetters(splitLetters(this.#input.value).slice(0, -1));
  }

  clear() {
    this.#setLetters([]);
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
   * Replaces the word with as many of these letters as fit.
   * @param {string[]} letters
   */
  #setLetters(letters) {
    this.#input.value = letters.slice(0, this.#length).join("");
    this.#drawTiles();
  }

  #drawTiles() {
    const letters = splitLetters(this.#input.value.toLocaleLowerCase());
    const caretPosition = Math.min(letters.length, this.#length - 1);
    const tiles = Array.from({ length: this.#length }, (_, position) => {
      const element = tile(letters[position] ?? "");
      element.classList.toggle("next", position === caretPosition);
      element.classList.toggle("hinted", position === this.#hintedPosition);
      return element;
    });
    this.#tiles.replaceChildren(...tiles);
  }
}
