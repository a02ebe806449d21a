// The words of one length, and the one rule of the game: a step changes one letter.

/** @import { Alphabet } from "./alphabet.js" */

import { typedLetters, typedWord } from "./alphabet.js";

/**
 * A file of words. A word's ID is its place among them.
 * @typedef {object} WordsFile
 * @property {string[]} words in code-point order
 * @property {number[]} ranks 1 is the commonest
 * @property {number[]} hidden the IDs of words that are legal, but never shown
 * @property {Record<string, string>} forms by ID, the letters of each word whose letters are not its code points
 * @property {Record<string, number>} spellings the ID for each further spelling
 */

/**
 * A word as it is shown, with its letters.
 * @typedef {object} Word
 * @property {string} text
 * @property {string[]} letters
 */

/** The steps to a word that cannot be reached. */
export const unreachable = -1;

export class WordList {
  #file;
  #alphabet;
  #hidden;
  /** @type {string[][]} */
  #letters;
  /** @type {Map<string, number>} */
  #idsByForm = new Map();
  /** @type {Map<string, number>} */
  #idsBySpelling;
  /** @type {Map<string, number[]> | undefined} */
  #idsByPattern;
  /** @type {number[][][]} for each word that a search has met, the words of each of its patterns */
  #patternsById = [];

  /**
   * @param {WordsFile} file
   * @param {Alphabet} alphabet
   */
  constructor(file, alphabet) {
    this.#file = file;
    this.#alphabet = alphabet;
    this.#hidden = new Set(file.hidden);
    this.#letters = file.words.map((word, id) => file.forms[id]?.split(" ") ?? [...word]);
    this.#idsBySpelling = new Map(Object.entries(file.spellings));
    for (const [id, word] of file.words.entries()) {
      this.#idsBySpelling.set(word, id);
      this.#idsByForm.set(this.#letters[id].join(" "), id);
    }
  }

  get alphabet() {
    return this.#alphabet;
  }

  get size() {
    return this.#letters.length;
  }

  /**
   * @param {number} id
   * @returns {Word}
   */
  word(id) {
    return { text: this.#file.words[id], letters: this.#letters[id] };
  }

  /** @param {number} id */
  rank(id) {
    return this.#file.ranks[id];
  }

  /** @param {number} id */
  isHidden(id) {
    return this.#hidden.has(id);
  }

  /**
   * Returns the ID of the word that has some letters, if it is listed.
   * @param {string[]} letters
   */
  idOf(letters) {
    return this.#idsByForm.get(letters.join(" "));
  }

  /**
   * Returns the listed word that some typed text names. A listed spelling stays as it was typed.
   * @param {string} typed
   * @returns {Word | undefined}
   */
  find(typed) {
    const letters = typedLetters(this.#alphabet, typed);
    const byLetters = this.#alphabet.isSounds ? this.#idsBySpelling.get(letters.join("")) : this.idOf(letters);
    const text = typedWord(this.#alphabet, typed);
    const bySpelling = this.#idsBySpelling.get(text);
    if (bySpelling !== undefined && (byLetters ?? bySpelling) === bySpelling) {
      return { text, letters: this.#letters[bySpelling] };
    }
    return byLetters === undefined ? undefined : this.word(byLetters);
  }

  /**
   * Returns a list that also has some words, as hidden ones, or this one if it has them all. Its own keep their IDs.
   * @param {Word[]} words
   */
  including(words) {
    const missing = words.filter(({ letters }) => this.idOf(letters) === undefined);
    if (missing.length === 0) {
      return this;
    }
    const file = structuredClone(this.#file);
    for (const { text, letters } of missing) {
      file.forms[file.words.length] = letters.join(" ");
      file.hidden.push(file.words.length);
      file.words.push(text);
      file.ranks.push(1);
    }
    return new WordList(file, this.#alphabet);
  }

  /**
   * Returns the IDs of the words one step from one, in order.
   * @param {number} id
   */
  neighbors(id) {
    return this.#patternsOf(id).flat().filter((other) => other !== id).sort((a, b) => a - b);
  }

  /**
   * Returns the steps between each word and one, by breadth-first search, and the words reached, nearest first.
   * @param {number} root
   * @param {(id: number) => boolean} [admits] whether a step may land on a word
   */
  search(root, admits = () => true) {
    const steps = new Int32Array(this.size).fill(unreachable);
    steps[root] = 0;
    const reached = [root];
    /** A pattern can have thousands of words, so each is crossed only once. */
    const crossed = new Set();
    for (const id of reached) {
      for (const pattern of this.#patternsOf(id)) {
        if (crossed.has(pattern)) {
          continue;
        }
        crossed.add(pattern);
        for (const next of pattern) {
          if (steps[next] === unreachable && admits(next)) {
            steps[next] = steps[id] + 1;
            reached.push(next);
          }
        }
      }
    }
    return { steps, reached };
  }

  /**
   * Returns the shortest ladder that has the commonest words, if there is any.
   * @param {number} from
   * @param {number} to
   * @param {(id: number) => boolean} admits whether a word may come between the two
   */
  ladder(from, to, admits) {
    const { steps, reached } = this.search(to, (id) => id === from || admits(id));
    if (steps[from] === unreachable) {
      return undefined;
    }
    const rankSums = new Float64Array(this.size);
    const nextIds = new Int32Array(this.size);
    for (const id of reached.slice(1, reached.indexOf(from) + 1)) {
      const nearer = this.neighbors(id).filter((other) => steps[other] === steps[id] - 1);
      nextIds[id] = nearer.reduce((best, other) => rankSums[other] < rankSums[best] ? other : best);
      rankSums[id] = this.rank(id) + rankSums[nextIds[id]];
    }
    const ids = [from];
    for (let id = from; id !== to; id = nextIds[id]) {
      ids.push(nextIds[id]);
    }
    return ids;
  }

  /** @param {number} id */
  #patternsOf(id) {
    const idsByPattern = this.#idsByPattern ?? this.#groupByPattern();
    this.#patternsById[id] ??= patternsOf(this.#letters[id])
      .map((pattern) => idsByPattern.get(pattern) ?? [])
      .filter((ids) => ids.length > 1);
    return this.#patternsById[id];
  }

  #groupByPattern() {
    /** @type {Map<string, number[]>} */
    const idsByPattern = new Map();
    for (const [id, letters] of this.#letters.entries()) {
      for (const pattern of patternsOf(letters)) {
        const ids = idsByPattern.get(pattern) ?? [];
        ids.push(id);
        idsByPattern.set(pattern, ids);
      }
    }
    this.#idsByPattern = idsByPattern;
    return idsByPattern;
  }
}

/**
 * Returns a word with each of its letters left out in turn.
 * @param {string[]} letters
 */
function patternsOf(letters) {
  return letters.map((_, position) => [...letters.slice(0, position), "", ...letters.slice(position + 1)].join(" "));
}
