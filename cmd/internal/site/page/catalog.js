// The game as it is now published: its words and its daily puzzles, each loaded when it is first needed.

/** @import { Alphabet } from "./alphabet.js" */
/** @import { Puzzle } from "./game.js" */
/** @import { Wording } from "./wording.js" */
/** @import { Word, WordsFile } from "./words.js" */

import { typedLetters } from "./alphabet.js";
import { puzzleOf } from "./game.js";
import { WordList } from "./words.js";

/**
 * What data/game.json holds, beside its wording.
 * @typedef {object} Facts
 * @property {string} version
 * @property {Alphabet} alphabet
 * @property {number[]} lengths all that have words
 * @property {number} playableLengths how many of the first of those have ladders; the best is first
 * @property {number[]} years those that have a file of days
 * @property {boolean} isScheduled whether the publisher chose the days
 * @property {{words: number, isRanked: boolean, hidesWords: boolean, hasClues: boolean}} [api] only from a server
 * @property {boolean} isPublished
 * @property {string} meanings where a word links to, with {word} in it, or empty
 */

/** @typedef {Facts & Wording} GameFile */

/**
 * The answer to each day's puzzle, by its date. The letters are left out if they are the words' code points.
 * @typedef {Record<string, {ladder: string[], letters?: string[][], par?: number}>} DaysFile
 */

/** @type {WordsFile} */
const noWords = { words: [], ranks: [], hidden: [], forms: {}, spellings: {} };

export class Catalog {
  #load;
  /** @type {Map<number, Promise<WordList>>} */
  #listsByLength = new Map();
  /** @type {Map<number, Promise<DaysFile>>} */
  #daysByYear = new Map();

  /**
   * @param {GameFile} file
   * @param {<T>(path: string) => Promise<T>} load returns the JSON of one of the game's files
   */
  constructor(file, load) {
    this.file = file;
    this.alphabet = file.alphabet;
    this.playableLengths = file.lengths.slice(0, file.playableLengths);
    this.#load = load;
  }

  /**
   * Returns the words of a length, of which there may be none.
   * @param {number} length
   */
  words(length) {
    return remember(this.#listsByLength, length, async () => {
      const file = this.file.lengths.includes(length) ? await this.#load(`data/words-${length}.json`) : noWords;
      return new WordList(file, this.alphabet);
    });
  }

  /**
   * Returns the listed word that some typed text names.
   * @param {string} typed
   * @returns {Promise<Word | undefined>}
   */
  async find(typed) {
    // A spelling does not say how many sounds it has.
    const lengths = this.alphabet.isSounds ? this.file.lengths : [typedLetters(this.alphabet, typed).length];
    for (const length of lengths) {
      const word = (await this.words(length)).find(typed);
      if (word) {
        return word;
      }
    }
    return undefined;
  }

  /**
   * Returns the puzzles of a year, of which there may be none.
   * @param {number} year
   * @returns {Promise<DaysFile>}
   */
  days(year) {
    return remember(this.#daysByYear, year, async () => {
      return this.file.years.includes(year) ? this.#load(`data/days-${year}.json`) : {};
    });
  }

  /**
   * Returns the puzzle of a date, if it has one.
   * @param {string} date
   * @returns {Promise<Puzzle | undefined>}
   */
  async puzzleOn(date) {
    const day = (await this.days(Number.parseInt(date)))[date];
    if (!day) {
      return undefined;
    }
    const answer = day.ladder.map((text, step) => ({ text, letters: day.letters?.[step] ?? [...text] }));
    return { ...puzzleOf(answer, day.par), date };
  }
}

/**
 * Returns what is remembered under a key, and makes it if there is nothing. A failure is forgotten.
 * @template T
 * @param {Map<number, Promise<T>>} memory
 * @param {number} key
 * @param {() => Promise<T>} make
 */
function remember(memory, key, make) {
  const promise = memory.get(key) ?? make().catch((error) => {
    memory.delete(key);
    throw error;
  });
  memory.set(key, promise);
  return promise;
}
