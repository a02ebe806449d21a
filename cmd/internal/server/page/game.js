import { announce, button, describe, el, fill, plural } from "./dom.js";
import { plainTyping } from "./forms.js";
import { keyboard } from "./keyboard.js";
import { judge, nextWord } from "./referee.js";
import { summary } from "./summary.js";
import { save, today } from "./storage.js";
import { changedPlace, letters, rails, tile, wordRow } from "./tiles.js";

/** One puzzle on the screen, from its first step to its summary. */
export class GameBoard {
  /** @type {{word: string, place: number, shown: boolean} | undefined} */
  #hint;
  #busy = false;
  #input = el("input", { ...plainTyping, enterkeyhint: "go" });
  #typed = el("span", { class: "word" });
  #entry = el("li", { class: "entry word" }, this.#typed, this.#input);
  #notice = el("p", { class: "notice" });
  #undoButton = button("Undo", () => this.#undo());
  #hintButton = button("Hint", () => void this.#attempt(() => this.#giveHint()));
  #giveUpButton = button("Give up", () => this.#giveUp());

  /** @param {import("./dom.js").View} view @param {string} key under which it is stored @param {import("./storage.js").Game} game */
  constructor(view, key, game) {
    this.view = view;
    this.key = key;
    this.game = game;
    this.length = letters(game.puzzle.from).length;
    this.rungs = rails([game.puzzle.from], "Your ladder", [this.#entry]);
    this.element = el("div", {}, this.rungs, el("div", { class: "controls" }, this.#notice,
      el("div", { class: "row" }, this.#undoButton, this.#hintButton, this.#giveUpButton, this.#phoneKeyboardButton()), this.#keyboard()));
    this.#listen();
    this.#draw();
  }

  focus() {
    this.#input.focus({ preventScroll: true });
  }

  #keyboard() {
    const edit = (/** @type {string[]} */ typed) => {
      this.#input.value = typed.slice(0, this.length).join("");
      this.#drawTyped();
    };
    return keyboard(this.view.board.letters, {
      type: (letter) => edit([...letters(this.#input.value), letter]),
      erase: () => edit(letters(this.#input.value).slice(0, -1)),
      enter: () => this.#submit(),
    });
  }

  /** With keys on the page, a phone's own stay away unless asked for. Without them, it needs a way to enter. */
  #phoneKeyboardButton() {
    if (this.view.board.letters.length === 0) return button("Enter", () => this.#submit(), { class: "primary" });
    this.#input.inputMode = "none";
    return matchMedia("(pointer: coarse)").matches && button("⌨", () => {
      this.#input.inputMode = this.#input.inputMode === "none" ? "text" : "none";
      this.#input.blur();
      this.focus();
    }, { "aria-label": "Switch to or from this device’s keyboard" });
  }

  #listen() {
    const keepToLength = () => {
      this.#input.value = letters(this.#input.value.trim()).slice(0, this.length).join("");
      this.#drawTyped();
    };
    // Changing the value in mid-composition would break an input method.
    this.#input.addEventListener("input", (event) => (event instanceof InputEvent && event.isComposing ? this.#drawTyped() : keepToLength()));
    this.#input.addEventListener("compositionend", keepToLength);
    this.#input.addEventListener("keydown", (event) => {
      if (event.key === "Enter" && !event.isComposing) this.#submit();
      if (event.key.startsWith("Arrow") && !event.isComposing) event.preventDefault(); // the caret cannot be seen
    });
    addEventListener("keydown", (event) => {
      const isLetter = /^\p{L}$/u.test(event.key) && !event.ctrlKey && !event.metaKey;
      if (isLetter && !(event.target instanceof HTMLInputElement || event.target instanceof HTMLSelectElement)) this.focus();
    }, { signal: this.view.signal });
  }

  /** @param {boolean} [hasGrown] */
  #draw(hasGrown = false) {
    const { puzzle, words, status } = this.game;
    if (status !== "playing") {
      this.element.replaceChildren(summary(this.view, this.game));
      return;
    }
    const played = words.map((word, i) => wordRow(word, words[i - 1], i === 0 ? "end" : hasGrown && i === words.length - 1 ? "fresh" : ""));
    const waiting = Array.from({ length: Math.max(0, puzzle.steps - words.length - 1) }, () =>
      el("li", { class: "word waiting", "aria-hidden": "true" }, ...letters(puzzle.from).map(() => tile(""))));
    // The entry stays where it is, and so keeps the focus.
    [...this.rungs.children].filter((row) => row !== this.#entry).forEach((row) => row.remove());
    this.#entry.before(...played);
    this.#entry.after(...waiting, wordRow(puzzle.to, undefined, "end"));
    this.#input.setAttribute("aria-label", `Step ${words.length}: change one letter of ${words.at(-1)}, on the way to ${puzzle.to}`);
    this.#undoButton.setAttribute("aria-disabled", String(words.length === 1));
    this.#hintButton.textContent = this.#hint ? "Show word" : "Hint";
    this.#giveUpButton.textContent = "Give up";
    this.#drawTyped();
  }

  #drawTyped() {
    const typed = letters(this.#input.value.toLocaleLowerCase());
    this.#typed.replaceChildren(...Array.from({ length: this.length }, (_, i) =>
      tile(typed[i] ?? "", `${i === Math.min(typed.length, this.length - 1) ? "next" : ""} ${i === this.#hint?.place ? "hinted" : ""}`)));
  }

  /** @param {string} text @param {boolean} [isProblem] */
  #say(text, isProblem = false) {
    fill(this.#notice, { class: isProblem ? "notice problem" : "notice" }, [text]);
    announce(text);
  }

  /** Runs one thing at a time. A failure is shown, and loses nothing. @param {() => Promise<void>} action */
  async #attempt(action) {
    if (this.#busy) return;
    this.#busy = true;
    const slow = setTimeout(() => this.#say("Asking the server…"), 600);
    try {
      await action();
    } catch (error) {
      if (!this.view.signal.aborted) this.#say(`${describe(error)} Try that again.`, true);
    } finally {
      clearTimeout(slow);
      this.#busy = false;
    }
  }

  #submit() {
    void this.#attempt(async () => {
      const { game } = this;
      const typed = this.#input.value.trim();
      const verdict = typed ? await judge(game, typed, this.view.signal) : { refusal: "Type the next word." };
      if ("refusal" in verdict) {
        this.#say(verdict.refusal, true);
        this.#entry.animate({ translate: ["0", "-5px", "5px", "0"] }, matchMedia("(prefers-reduced-motion)").matches ? 0 : 250);
        return;
      }
      game.words.push(verdict.word);
      game.left.push(verdict.left);
      if (verdict.left === 0) [game.status, game.onTheDay] = ["won", game.puzzle.date === today()];
      this.#say(`“${verdict.word}”: ${plural(game.words.length - 1, "step")} so far.`);
      this.#moved(true);
    });
  }

  /** @param {boolean} hasGrown */
  #moved(hasGrown) {
    [this.#hint, this.#input.value] = [undefined, ""];
    save(this.key, this.game);
    this.#draw(hasGrown);
    this.element.querySelector("h2")?.focus();
    if (this.#entry.isConnected) this.#entry.scrollIntoView({ block: "nearest" });
  }

  #undo() {
    if (this.#busy || this.game.words.length === 1) return;
    this.game.left.pop();
    this.#say(`Took back “${this.game.words.pop()}”.`);
    this.#moved(false);
  }

  async #giveHint() {
    const last = this.game.words[this.game.words.length - 1];
    const word = this.#hint?.word ?? await nextWord(this.game, this.view.signal);
    if (!word) return this.#say("There is no good way on from here. Undo a step.");
    if (!this.#hint?.shown) this.game.hints++;
    this.#hint = { word, place: changedPlace(last, word), shown: this.#hint !== undefined };
    this.#say(this.#hint.shown ? `Try “${word}”.` : `Change letter ${this.#hint.place + 1}, the “${letters(last)[this.#hint.place]}”.`);
    save(this.key, this.game);
    this.#draw();
  }

  #giveUp() {
    if (this.#busy) return;
    if (this.#giveUpButton.textContent === "Give up") {
      this.#giveUpButton.textContent = "Really give up?";
      announce("Press again to give up and see the answer.");
      return;
    }
    this.game.status = "gave-up";
    this.#moved(false);
  }
}
