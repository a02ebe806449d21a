/** @import { Game, Referee } from "./game.js" */
/** @import { ViewContext } from "./main.js" */

import { differences } from "./alphabet.js";
import { confirmGivingUp } from "./confirm.js";
import { today } from "./dates.js";
import { announce, html, update } from "./dom.js";
import { hintStageOf, isTouched, lastWordOf, withHint, withoutLastStep } from "./game.js";
import { keyboard } from "./keyboard.js";
import { keepForOffline } from "./offline.js";
import { summary } from "./summary.js";
import { blankRow, ladderFrame, markMatches, wordRow, wordRows } from "./tiles.js";
import { button, typoNote } from "./widgets.js";
import { WordEntry } from "./word-entry.js";
import { say } from "./wording.js";

/** How long a game stays in use after the player's last action. */
const inUseMilliseconds = 15 * 60_000;

/** How long the second tap of two can take. */
const doubleTapMilliseconds = 500;

/** One game on the screen, from its first step to its summary. */
export class GameBoard {
  #context;
  #game;
  #referee;
  #updateStreak;
  #drawnAt = Date.now();

  #entry;
  #ladder;
  #scroller;
  #notice = html("p", { class: "notice" });
  #undoButton = this.#actionButton("undo", () => this.#undo());
  #hintButton = this.#actionButton("hint", () => this.#giveHint());

  /**
   * @param {ViewContext} context
   * @param {Game} game
   * @param {Referee} referee
   * @param {() => Promise<number>} updateStreak shows the streak as it now stands, and returns it
   */
  constructor(context, game, referee, updateStreak) {
    const { catalog, signal } = context;
    this.#context = context;
    this.#game = game;
    this.#referee = referee;
    this.#updateStreak = updateStreak;
    const { letters } = this.#target;
    this.#entry = new WordEntry(letters, catalog.alphabet, (typed) => referee.lettersOf(typed), () => this.#submit());
    this.#ladder = ladderFrame(letters.length, catalog.alphabet.direction, say("yourLadder"), [this.#entry.element]);
    this.#scroller = html("div", { class: "rungs" }, this.#ladder);
    this.element = html("div", { class: "board" }, this.#scroller, this.#controls());

    addEventListener("keydown", (event) => this.#focusOnTyping(event), { signal });
    addEventListener("storage", () => this.#followOtherTabs(), { signal });
    const resizes = new ResizeObserver(() => this.#scrollToEntry());
    resizes.observe(this.#scroller);
    signal.addEventListener("abort", () => {
      resizes.disconnect();
      document.body.classList.remove("playing");
    });
  }

  get #target() {
    const { answer } = this.#game.puzzle;
    return answer[answer.length - 1];
  }

  /** Returns whether the player is in the middle of the game, or has only just seen it change. */
  isInUse() {
    const isUnderWay = this.#game.status === "playing" && (isTouched(this.#game) || this.#entry.text !== "");
    return isUnderWay || Date.now() - this.#drawnAt < inUseMilliseconds;
  }

  focus() {
    this.#entry.focus();
  }

  /** Draws the game as it stands. */
  async draw() {
    const game = this.#game;
    this.#drawnAt = Date.now();
    document.body.classList.toggle("playing", game.status === "playing");
    if (game.status !== "playing") {
      // The controls go at once, though the streak may have to be loaded.
      this.element.replaceChildren();
      const streak = await this.#updateStreak().catch(() => undefined);
      update(this.element, { class: "over" }, summary(this.#context, game, this.#referee.answer, streak));
      return;
    }
    this.#drawLadder();
    const label = say("prompt", { step: game.words.length, word: lastWordOf(game).text, to: game.puzzle.to });
    this.#entry.setPrompt(label, hintStageOf(game) > 0 ? this.#hint()?.position : undefined);
    this.#undoButton.setAttribute("aria-disabled", String(game.words.length === 1));
    this.#hintButton.textContent = say(hintStageOf(game) > 0 ? "showWord" : "hint");
    this.#scrollToEntry();
  }

  /**
   * Returns a button that gives the focus back to the entry, so that Enter plays a word and does not press it again.
   * @param {string} key that of its label
   * @param {() => void} action
   */
  #actionButton(key, action) {
    return button(say(key), () => {
      this.focus();
      action();
    });
  }

  /** Returns what lies beside the ladder: the notice, the buttons and the keyboard. */
  #controls() {
    const { catalog: { alphabet, file }, storage } = this.#context;
    const giveUpButton = button(say("giveUp"), () => this.#giveUp());
    const buttons = html("div", { class: "row" }, this.#undoButton, this.#hintButton, giveUpButton);
    const hasKeys = alphabet.keys.length > 0;
    if (!hasKeys) {
      // A phone then needs another way to enter a word.
      buttons.append(update(this.#actionButton("enter", () => this.#submit()), { class: "primary" }, say("enter")));
    } else if (matchMedia("(pointer: coarse)").matches) {
      this.#entry.hideDeviceKeyboard();
      buttons.append(button("⌨", () => this.#entry.toggleDeviceKeyboard(), { "aria-label": say("deviceKeyboard") }));
    }
    if (!storage.all().some(isTouched)) {
      update(this.#notice, { class: "notice welcome" }, say("howToStep"));
    } else if (alphabet.isSounds) {
      this.#notice.append(say("howToTypeSounds"));
    }
    const endLetters = [...this.#game.words[0].letters, ...this.#target.letters];
    const keys = hasKeys && keyboard(alphabet, file.language, endLetters, {
      type: (letter) => this.#entry.type(letter),
      erase: () => this.#entry.erase(),
      enter: () => this.#submit(),
    });
    const howToType = html("p", { class: "muted" }, say("howToType"));
    return html("div", { class: "controls" }, this.#notice, buttons, keys || howToType);
  }

  /**
   * Sends a key to the entry, if it was pressed where it would do nothing else.
   * @param {KeyboardEvent} event
   */
  #focusOnTyping(event) {
    const isTyping = /^(\p{L}|Backspace|Dead|Process)$/u.test(event.key) && !event.ctrlKey && !event.metaKey;
    const isOnControl = event.target instanceof Element && event.target.closest("a, button, input, dialog");
    if (isTyping) {
      this.focus();
    } else if (event.key === "Enter" && !isOnControl) {
      this.#submit();
    }
  }

  /** Draws the words played above the entry, and below it blank rows up to par and then the target. */
  #drawLadder() {
    const { puzzle, words } = this.#game;
    const target = this.#target;
    const blankCount = Math.max(0, puzzle.par - words.length - 1);
    const blankRows = Array.from({ length: blankCount }, () => blankRow(target.letters.length));
    const targetRow = wordRow(target);
    targetRow.classList.add("target");

    // The entry stays where it is, and so keeps the focus.
    for (const row of [...this.#ladder.children]) {
      if (row !== this.#entry.element) {
        row.remove();
      }
    }
    const rows = wordRows(words);
    for (const [step, row] of rows.entries()) {
      const count = markMatches(row, words[step].letters, target.letters);
      row.querySelector(".visually-hidden")?.append(count > 0 ? `. ${say("inPlace", { count })}` : "");
    }
    this.#entry.element.before(...rows);
    this.#entry.element.after(...blankRows, targetRow);
  }

  /** Scrolls the ladder so that the last word shows. The entry and the target stick to its edge, and always do. */
  #scrollToEntry() {
    const lastRow = this.#entry.element.previousElementSibling;
    const targetRow = this.#ladder.lastElementChild;
    if (!(lastRow instanceof HTMLElement && targetRow instanceof HTMLElement)) {
      return;
    }
    this.#ladder.style.setProperty("--target-height", `${targetRow.offsetHeight}px`);
    const rowsBelow = this.#entry.element.offsetHeight + targetRow.offsetHeight;
    const margin = Math.max(0, Math.min(16, this.#scroller.clientHeight - lastRow.offsetHeight - rowsBelow));
    const bottom = lastRow.offsetTop + lastRow.offsetHeight + rowsBelow + margin;
    this.#scroller.scrollTop = bottom - this.#scroller.clientHeight;
  }

  /**
   * Shows a notice, and announces it.
   * @param {string} text
   */
  #notify(text, { isProblem = false } = {}) {
    update(this.#notice, { class: isProblem ? "notice problem" : "notice" }, text);
    announce(text);
  }

  /** Takes up the game as another tab has left it, and returns whether it can still be played. */
  #followOtherTabs() {
    const saved = this.#context.storage.load(this.#game.puzzle) ?? this.#game;
    const progressOf = (/** @type {Game} */ { words, hints, status }) => JSON.stringify([words, hints, status]);
    if (progressOf(saved) !== progressOf(this.#game)) {
      this.#game = saved;
      this.#notice.replaceChildren();
      this.draw();
    }
    return this.#game.status === "playing";
  }

  /**
   * Saves and draws a game that has changed.
   * @param {Game} game
   */
  async #change(game) {
    this.#game = game;
    this.#context.storage.save(game, Date.now());
    keepForOffline("rest");
    if (game.status === "won") {
      // Not before, since some browsers ask the player.
      navigator.storage?.persist?.().catch(() => {});
    }
    if (this.#context.storage.hasUnsaved) {
      this.#notify(`${this.#notice.textContent} ${say("notSaved")}`, { isProblem: true });
    }
    await this.draw();
    this.element.querySelector("h2")?.focus();
  }

  #submit() {
    if (!this.#followOtherTabs()) {
      return;
    }
    const outcome = this.#referee.play(this.#game, this.#entry.text, today());
    if ("refusal" in outcome) {
      const { key, values, suggestions } = outcome.refusal;
      const text = suggestions ? typoNote(String(values.word), suggestions).textContent : say(key, values);
      this.#notify(text, { isProblem: true });
      this.#entry.shake();
      return;
    }
    const { game } = outcome;
    this.#notify(say("stepTaken", { word: lastWordOf(game).text, count: game.words.length - 1 }));
    this.#entry.clear();
    this.#change(game);
    this.#entry.element.previousElementSibling?.classList.add("fresh");
  }

  #undo() {
    if (!this.#followOtherTabs() || this.#game.words.length === 1) {
      return;
    }
    this.#notify(say("tookBack", { word: lastWordOf(this.#game).text }));
    this.#entry.clear();
    this.#change(withoutLastStep(this.#game));
  }

  /** Returns the best next word and the position of the letter that it changes, if there is a way on. */
  #hint() {
    const word = this.#referee.bestNextWord(this.#game);
    return word && { word, position: differences(lastWordOf(this.#game).letters, word.letters)[0] };
  }

  #giveHint() {
    if (!this.#followOtherTabs()) {
      return;
    }
    const hint = this.#hint();
    if (!hint) {
      const hasAnswer = this.#referee.answer.every(({ text }) => text !== "");
      this.#notify(say(hasAnswer ? "noWayOn" : "noHint"));
      return;
    }
    const game = withHint(this.#game);
    ignoreSecondTap(this.#hintButton);
    if (hintStageOf(game) === 1) {
      this.#notify(say("hintLetter", { position: hint.position + 1, letter: lastWordOf(game).letters[hint.position] }));
    } else {
      this.#notify(say("hintWord", { word: hint.word.text }));
    }
    this.#change(game);
  }

  async #giveUp() {
    const isConfirmed = this.#followOtherTabs() && await confirmGivingUp(this.element, () => {
      ignoreSecondTap(this.element);
    });
    // A dialog gives the focus back to an input without its caret, so the entry takes it only now.
    this.focus();
    if (isConfirmed && this.#followOtherTabs()) {
      await this.#change({ ...this.#game, status: "gave-up" });
    }
  }
}

/**
 * Lets taps pass an element by for a moment, since it has just changed under the finger.
 * @param {HTMLElement} element
 */
function ignoreSecondTap(element) {
  element.style.pointerEvents = "none";
  setTimeout(() => element.style.removeProperty("pointer-events"), doubleTapMilliseconds);
}
