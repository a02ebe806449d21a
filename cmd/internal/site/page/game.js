// The state of a game, and its rules. Nothing here touches the page, the clock or the browser's storage.

/** @import { Alphabet } from "./alphabet.js" */
/** @import { Word, WordList } from "./words.js" */

import { differences, typedLetters, typedWord } from "./alphabet.js";
import { addDays } from "./dates.js";
import { accentedAs } from "./typos.js";
import { unreachable } from "./words.js";

/**
 * Two words to join.
 * @typedef {object} Puzzle
 * @property {string} from
 * @property {string} to
 * @property {number} par the fewest steps
 * @property {Word[]} answer the ladder to show, which is longer than par if that takes a hidden word
 * @property {string} [date] only on a daily puzzle
 */

/**
 * A game in progress or over.
 * @typedef {object} Game
 * @property {Puzzle} puzzle
 * @property {Word[]} words the ladder so far, from the puzzle's first word
 * @property {(number | null)[]} left the fewest steps from each of those words to the target; null at a dead end
 * @property {number} hints how many were given
 * @property {Record<string, number>} hinted for each form that had hints, how many: 1 for the letter, 2 for the word
 * @property {"playing" | "won" | "gave-up"} status
 * @property {string} begunOn the date on which it was first seen
 * @property {boolean} onTheDay whether it is a win that counts for the streak
 */

/**
 * Why a word is refused, as the key of a string and its values.
 * @typedef {object} Refusal
 * @property {string} key
 * @property {Record<string, string | number>} values
 * @property {string[]} [suggestions]
 */

/**
 * Returns the puzzle that a ladder answers.
 * @param {Word[]} answer
 * @param {number} [par] if it is not the answer's steps
 * @returns {Puzzle}
 */
export function puzzleOf(answer, par = answer.length - 1) {
  return { from: answer[0].text, to: answer[answer.length - 1].text, par, answer };
}

/**
 * Returns a game with no step taken.
 * @param {Puzzle} puzzle
 * @param {string} today
 * @returns {Game}
 */
export function newGame(puzzle, today) {
  return {
    puzzle,
    words: [puzzle.answer[0]],
    left: [puzzle.par],
    hints: 0,
    hinted: {},
    status: "playing",
    begunOn: today,
    onTheDay: false,
  };
}

/** @param {Game} game */
export function lastWordOf({ words }) {
  return words[words.length - 1];
}

/** @param {Word} word */
function formOf(word) {
  return word.letters.join(" ");
}

/**
 * Returns whether the player has done anything in a game.
 * @param {Game} game
 */
export function isTouched({ words, hints, status }) {
  return words.length > 1 || hints > 0 || status !== "playing";
}

/**
 * Returns whether two puzzles lead between the same letters.
 * @param {Pick<Puzzle, "answer">} a
 * @param {Pick<Puzzle, "answer">} b
 */
export function hasSameEnds(a, b) {
  const [endsOfA, endsOfB] = [a, b].map(({ answer }) => [answer[0], answer[answer.length - 1]].map(formOf).join("\n"));
  return endsOfA === endsOfB;
}

/**
 * Returns whether a win counts for the streak: the game was begun by its own day, and won by the next.
 * @param {Game} game
 * @param {string} today
 */
export function isInTime({ puzzle, begunOn }, today) {
  return puzzle.date !== undefined && begunOn <= puzzle.date && today <= addDays(puzzle.date, 1);
}

/** The rules for one puzzle. Its methods return a new game, and leave the old one as it is. */
export class Referee {
  #list;
  #alphabet;
  #target;
  #stepsLeft;

  /**
   * The puzzle's answer, or another if one of its words has since been hidden or removed.
   * If there is no other, that word has no text.
   * @type {Word[]}
   */
  answer;

  /**
   * @param {Puzzle} puzzle
   * @param {WordList} list the words of its length
   * @param {Alphabet} alphabet
   */
  constructor({ answer }, list, alphabet) {
    // A puzzle stays playable though the dictionary has since lost one of its words.
    this.#list = list.including(answer);
    this.#alphabet = alphabet;
    this.#target = this.#list.idOf(answer[answer.length - 1].letters) ?? 0;
    this.#stepsLeft = this.#list.search(this.#target).steps;
    this.answer = answer.map((word, step) => {
      const isHidden = step > 0 && step < answer.length - 1 && this.#list.isHidden(this.#list.idOf(word.letters) ?? 0);
      return isHidden ? { ...word, text: "" } : word;
    });
    const other = this.answer.some(({ text }) => text === "") && this.#wayFrom(answer[0]);
    if (other) {
      this.answer = [answer[0], ...other.slice(1, -1), answer[answer.length - 1]];
    }
  }

  /**
   * Returns a shortest ladder to the target that shows nothing hidden, if there is one.
   * @param {Word} word
   */
  #wayFrom(word) {
    const list = this.#list.including([word]);
    const ids = list.ladder(list.idOf(word.letters) ?? 0, this.#target, (id) => !list.isHidden(id));
    return ids?.map((id) => list.word(id));
  }

  /**
   * Returns the letters to show for what has been typed so far. A spelling has sounds only once it is a listed word.
   * @param {string} typed
   */
  lettersOf(typed) {
    if (this.#alphabet.isSounds) {
      return this.#list.find(typed)?.letters ?? [];
    }
    return typedLetters(this.#alphabet, typed);
  }

  /**
   * Returns the game after a word is played, or why it cannot be.
   * @param {Game} game
   * @param {string} typed
   * @param {string} today
   * @returns {{game: Game} | {refusal: Refusal}}
   */
  play(game, typed, today) {
    const word = this.#list.find(typed);
    const refusal = this.#faultOf(lastWordOf(game), typed, word);
    if (refusal) {
      return { refusal };
    }
    if (!word) {
      const text = typedWord(this.#alphabet, typed);
      return { refusal: { key: "notListed", values: { word: text }, suggestions: accentedAs(this.#list, text) } };
    }
    const left = this.#stepsLeft[this.#list.idOf(word.letters) ?? 0];
    const next = { ...game, words: [...game.words, word], left: [...game.left, left === unreachable ? null : left] };
    if (left === 0) {
      return { game: { ...next, status: "won", onTheDay: isInTime(game, today) } };
    }
    return { game: next };
  }

  /**
   * Returns what keeps some text from being one step on, if anything does.
   * @param {Word} last
   * @param {string} typed
   * @param {Word | undefined} listed the word that it names
   * @returns {Refusal | undefined}
   */
  #faultOf(last, typed, listed) {
    const word = listed?.text ?? typedWord(this.#alphabet, typed);
    const letters = listed?.letters ?? this.lettersOf(typed);
    if (word === "") {
      return { key: "typeNext", values: {} };
    }
    if (letters.length !== last.letters.length) {
      const key = this.#alphabet.isSounds ? "needsSounds" : "needsLetters";
      return { key, values: { word, count: last.letters.length } };
    }
    const changes = differences(last.letters, letters).length;
    if (changes === 0) {
      return { key: "changeOne", values: { last: last.text } };
    }
    const lacksOnlyAccents = !listed && accentedAs(this.#list, word).length > 0;
    if (changes > 1 && !lacksOnlyAccents) {
      return { key: "changesMany", values: { word, last: last.text, count: changes } };
    }
    return undefined;
  }

  /**
   * Returns the next word of a shortest ladder that shows nothing hidden. That is the answer's, if it can be.
   * @param {Game} game
   */
  bestNextWord(game) {
    const last = lastWordOf(game);
    const way = this.#wayFrom(last);
    const step = this.answer.findIndex((word) => formOf(word) === formOf(last));
    const rest = this.answer.slice(step + 1);
    if (way && step >= 0 && rest.length < way.length && rest.every(({ text }) => text !== "")) {
      return rest[0];
    }
    return way?.[1];
  }
}

/**
 * Returns how many hints have been given at the game's last word.
 * @param {Game} game
 */
export function hintStageOf(game) {
  const form = formOf(lastWordOf(game));
  return Object.hasOwn(game.hinted, form) ? game.hinted[form] : 0;
}

/**
 * Returns the game with one more hint: first the letter, and then the word. No hint is charged twice.
 * @param {Game} game
 * @returns {Game}
 */
export function withHint(game) {
  const stage = hintStageOf(game);
  if (stage === 2) {
    return game;
  }
  return { ...game, hints: game.hints + 1, hinted: { ...game.hinted, [formOf(lastWordOf(game))]: stage + 1 } };
}

/**
 * Returns the game without its last step.
 * @param {Game} game
 * @returns {Game}
 */
export function withoutLastStep(game) {
  const kept = Math.max(1, game.words.length - 1);
  return { ...game, words: game.words.slice(0, kept), left: game.left.slice(0, kept) };
}
