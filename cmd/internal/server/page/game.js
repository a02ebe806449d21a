/** @import { ViewContext } from "./main.js" */
/** @import { Game } from "./storage.js" */

import { errorMessage } from "./api.js";
import { today } from "./dates.js";
import { announce, html, update } from "./dom.js";
import { keyboard } from "./keyboard.js";
import { judgeWord, suggestWord } from "./referee.js";
import { saveGame } from "./storage.js";
import { summary } from "./summary.js";
import { firstDifference, plural, splitLetters } from "./text.js";
import { blankRow, ladderFrame, wordRow, wordRows } from "./tiles.js";
import { button } from "./widgets.js";
import { WordEntry } from "./word-entry.js";

/**
 * A hint for the next word. It first marks the letter to change, and then reveals the word.
 * @typedef {object} Hint
 * @property {string} word
 * @property {number} position of the letter to change
 * @property {boolean} isRevealed
 */

/** How long a request may take before the player is told of it. */
const slowRequestMilliseconds = 600;

/** One game on the screen, from its first step to its summary. */
export class GameBoard {
  #context;
  #storageKey;
  #game;

  /** @type {Hint | undefined} */
  #hint;
  #isBusy = false;
  #isConfirmingGiveUp = false;

  #entry;
  #ladder;
  #notice = html("p", { class: "notice" });
  #undoButton = button("Undo", () => this.#undo());
  #hintButton = button("Hint", () => this.#runExclusively(() => this.#giveHint()));
  #giveUpButton = button("Give up", () => this.#giveUp());

  /**
   * @param {ViewContext} context
   * @param {string} storageKey
   * @param {Game} game
   */
  constructor(context, storageKey, game) {
    this.#context = context;
    this.#storageKey = storageKey;
    this.#game = game;
    this.#entry = new WordEntry(splitLetters(game.puzzle.from).length, () => this.#submit());
    this.#ladder = ladderFrame([game.puzzle.from], "Your ladder", [this.#entry.element]);
    this.element = html("div", {}, this.#ladder, this.#controls());
    addEventListener("keydown", (event) => this.#focusOnLetter(event), { signal: context.signal });
    this.#draw();
  }

  focus() {
    this.#entry.focus();
  }

  get #lastWord() {
    const { words } = this.#game;
    return words[words.length - 1];
  }

  /** Returns what lies below the ladder: the notice, the buttons and the keyboard. */
  #controls() {
    const { letters } = this.#context.dictionary;
    const buttons = html("div", { class: "row" }, this.#undoButton, this.#hintButton, this.#giveUpButton);
    if (letters.length === 0) {
      // With no keys on the page, a phone needs another way to enter a word.
      buttons.append(button("Enter", () => this.#submit(), { class: "primary" }));
    } else {
      this.#entry.hideDeviceKeyboard();
      if (matchMedia("(pointer: coarse)").matches) {
        const attributes = { "aria-label": "Switch to or from this device’s keyboard" };
        buttons.append(button("⌨", () => this.#entry.toggleDeviceKeyboard(), attributes));
      }
    }
    const keys = keyboard(letters, {
      type: (letter) => this.#entry.type(letter),
      erase: () => this.#entry.erase(),
      enter: () => this.#submit(),
    });
    return html("div", { class: "controls" }, this.#notice, buttons, keys);
  }

  /**
   * Sends a letter to the entry, if it was typed outside any field.
   * @param {KeyboardEvent} event
   */
  #focusOnLetter(event) {
    const isLetter = /^\p{L}$/u.test(event.key) && !event.ctrlKey && !event.metaKey;
    const isInField = event.target instanceof HTMLInputElement || event.target instanceof HTMLSelectElement;
    if (isLetter && !isInField) {
      this.focus();
    }
  }

  #draw({ animateLastWord = false } = {}) {
    const { puzzle, words, status } = this.#game;
    if (status !== "playing") {
      this.element.replaceChildren(summary(this.#context, this.#game));
      return;
    }
    this.#drawLadder(animateLastWord);
    const label = `Step ${words.length}: change one letter of ${this.#lastWord}, on the way to ${puzzle.to}`;
    this.#entry.setPrompt(label, this.#hint?.position);
    this.#undoButton.setAttribute("aria-disabled", String(words.length === 1));
    this.#hintButton.textContent = this.#hint ? "Show word" : "Hint";
    this.#giveUpButton.textContent = "Give up";
    this.#isConfirmingGiveUp = false;
  }

  /**
   * Draws the words played above the entry, and below it blank rows up to par and then the target.
   * @param {boolean} animateLastWord
   */
  #drawLadder(animateLastWord) {
    const { puzzle, words } = this.#game;
    const playedRows = wordRows(words);
    playedRows[playedRows.length - 1].classList.toggle("fresh", animateLastWord);
    const blankCount = Math.max(0, puzzle.steps - words.length - 1);
    const blankRows = Array.from({ length: blankCount }, () => blankRow(splitLetters(puzzle.from).length));
    const targetRow = wordRow(puzzle.to);

    // The entry stays where it is, and so keeps the focus.
    for (const row of [...this.#ladder.children]) {
      if (row !== this.#entry.element) {
        row.remove();
      }
    }
    this.#entry.element.before(...playedRows);
    this.#entry.element.after(...blankRows, targetRow);
  }

  /**
   * Shows a notice, and announces it.
   * @param {string} text
   */
  #notify(text, { isProblem = false } = {}) {
    update(this.#notice, { class: isProblem ? "notice problem" : "notice" }, text);
    announce(text);
  }

  /**
   * Runs an action that needs the server, unless one is running. A failure is shown, and loses nothing.
   * @param {() => Promise<void>} action
   */
  async #runExclusively(action) {
    if (this.#isBusy) {
      return;
    }
    this.#isBusy = true;
    const timer = setTimeout(() => this.#notify("Asking the server…"), slowRequestMilliseconds);
    try {
      await action();
    } catch (error) {
      if (!this.#context.signal.aborted) {
        this.#notify(`${errorMessage(error)} Try that again.`, { isProblem: true });
      }
    } finally {
      clearTimeout(timer);
      this.#isBusy = false;
    }
  }

  #submit() {
    this.#runExclusively(() => this.#playTypedWord());
  }

  async #playTypedWord() {
    const game = this.#game;
    const verdict = await judgeWord(game, this.#entry.word, this.#context.signal);
    if ("refusal" in verdict) {
      this.#notify(verdict.refusal, { isProblem: true });
      this.#entry.shake();
      return;
    }
    game.words.push(verdict.word);
    game.left.push(verdict.left);
    if (verdict.left === 0) {
      game.status = "won";
      game.onTheDay = game.puzzle.date === today();
    }
    this.#notify(`“${verdict.word}”: ${plural(game.words.length - 1, "step")} so far.`);
    this.#finishMove({ animateLastWord: true });
  }

  /** Saves and draws the game after a move, ready for the next. */
  #finishMove({ animateLastWord = false } = {}) {
    this.#hint = undefined;
    this.#entry.clear();
    saveGame(this.#storageKey, this.#game);
    this.#draw({ animateLastWord });
    if (this.#game.status === "playing") {
      this.#entry.element.scrollIntoView({ block: "nearest" });
    } else {
      this.element.querySelector("h2")?.focus();
    }
  }

  #undo() {
    if (this.#isBusy || this.#game.words.length === 1) {
      return;
    }
    const word = this.#game.words.pop();
    this.#game.left.pop();
    this.#notify(`Took back “${word}”.`);
    this.#finishMove();
  }

  /** Gives the next stage of a hint. Each stage counts as one hint, and repeating the last is free. */
  async #giveHint() {
    if (this.#hint) {
      if (!this.#hint.isRevealed) {
        this.#hint.isRevealed = true;
        this.#game.hints++;
      }
      this.#notify(`Try “${this.#hint.word}”.`);
    } else {
      const word = await suggestWord(this.#game, this.#context.signal);
      if (!word) {
        this.#notify("There is no good way on from here. Undo a step.");
        return;
      }
      const position = firstDifference(splitLetters(this.#lastWord), splitLetters(word));
      this.#hint = { word, position, isRevealed: false };
      this.#game.hints++;
      this.#notify(`Change letter ${position + 1}, the “${splitLetters(this.#lastWord)[position]}”.`);
    }
    saveGame(this.#storageKey, this.#game);
    this.#draw();
  }

  /** Asks for confirmation the first time, and ends the game the second. */
  #giveUp() {
    if (this.#isBusy) {
      return;
    }
    if (!this.#isConfirmingGiveUp) {
      this.#isConfirmingGiveUp = true;
      this.#giveUpButton.textContent = "Really give up?";
      announce("Press again to give up and see the answer.");
      return;
    }
    this.#game.status = "gave-up";
    this.#finishMove();
  }
}
