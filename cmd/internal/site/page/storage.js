// Games in the browser's storage. Every later page must read these keys and fields: see browser/released.test.js.
// Storage may be full, off or tampered with, and then games last as long as the tab.

/** @import { Game, Puzzle } from "./game.js" */
/** @import { Word } from "./words.js" */

import { isDate } from "./dates.js";
import { hasSameEnds, isTouched } from "./game.js";

/**
 * What tells one saved game from another.
 * @typedef {Pick<Puzzle, "date" | "from" | "to">} GameName
 */

/**
 * A game as the first format has it, under "wordladder:day:DATE" or "wordladder:pair:FROM:TO".
 * @typedef {object} FirstFormatGame
 * @property {{date?: string, from: string, to: string, steps: number, ladder: string[]}} puzzle
 * @property {string[]} words
 * @property {(number | null)[]} left
 * @property {number} hints
 * @property {Game["status"]} status
 * @property {boolean} [onTheDay]
 */

/** @typedef {Game & {savedAt: number, isFromElsewhere?: boolean}} StoredGame */

const keyPrefix = "wordladder:2:";
const firstFormatKey = /^wordladder:(day|pair):/;

/** How many games of pairs are kept. Daily games are all kept. */
const maxPairGames = 50;

/** From the least far that a game can get. */
const statuses = ["playing", "gave-up", "won"];

/** The games of one page. Those that other pages of the same site have saved are read too, and never changed. */
export class GameStorage {
  #storage;
  #prefix;
  #lettersOf;
  /** @type {Map<string, StoredGame>} what could not be stored */
  #unsaved = new Map();

  /**
   * @param {Storage | undefined} storage
   * @param {string} pagePath
   * @param {(text: string) => string[]} lettersOf for games of the first format, which have no letters
   */
  constructor(storage, pagePath, lettersOf) {
    this.#storage = storage;
    this.#prefix = `${keyPrefix}${JSON.stringify(pagePath.replace(/index\.html$/, ""))}:`;
    this.#lettersOf = lettersOf;
  }

  /** Whether a game will be lost with the tab. */
  get hasUnsaved() {
    return [...this.#unsaved.values()].some(isTouched);
  }

  /**
   * Returns a game as it now stands, which another tab may have changed. Only a whole puzzle finds another page's.
   * @param {GameName | Puzzle} name
   */
  load(name) {
    const key = this.#keyOf(name);
    const ending = this.#keyOf(name, "");
    const keys = this.#keys().filter((each) => firstFormatKey.test(each) || each.endsWith(ending));
    return this.#gamesUnder(keys).find(({ puzzle, isFromElsewhere }) => {
      return this.#keyOf(puzzle) === key && (!isFromElsewhere || "answer" in name && hasSameEnds(name, puzzle));
    });
  }

  /** Returns all the games. Those that got furthest come first, and of those the last one saved. */
  all() {
    /** @type {Map<string, StoredGame>} a game of the first format may have a later copy */
    const games = new Map();
    for (const game of this.#gamesUnder(this.#keys())) {
      const key = this.#keyOf(game.puzzle, String(game.isFromElsewhere));
      games.set(key, games.get(key) ?? game);
    }
    return [...games.values()];
  }

  /**
   * Returns all the games as a file for import.
   * @param {string} address that of the page
   */
  export(address) {
    return JSON.stringify({ wordladder: 2, address, games: this.all() });
  }

  /**
   * Adds the games of a file, but for any that is further on here. Returns how many it has, if it is such a file.
   * @param {string} text
   * @param {string} address that of the page
   */
  import(text, address) {
    /** @type {{address?: string, games: StoredGame[]}} */
    let file;
    try {
      file = JSON.parse(text);
      if (!file.games.every(isWhole)) {
        return undefined;
      }
    } catch {
      return undefined;
    }
    for (const game of file.games) {
      const here = this.load(game.puzzle);
      // A day from another address stays another page's, and counts here only if it is of the same puzzle.
      const wasOwn = !game.isFromElsewhere && (file.address === address || !game.puzzle.date);
      const isOwn = wasOwn || here?.isFromElsewhere === false;
      const [furthest] = [here ?? game, game].sort(furthestFirst);
      const [begunOn] = [game.begunOn, (here ?? game).begunOn].sort();
      this.#write(this.#keyOf(game.puzzle, isOwn ? this.#prefix : `${keyPrefix}"":`), { ...furthest, begunOn });
    }
    return file.games.length;
  }

  /**
   * Saves a game, unless it is over already, and removes the oldest games of pairs past the limit.
   * @param {Game} game
   * @param {number} now in milliseconds
   */
  save(game, now) {
    if ((this.load(game.puzzle)?.status ?? "playing") !== "playing") {
      return;
    }
    const key = this.#keyOf(game.puzzle);
    const pairKeys = this.#keys().filter((each) => each.startsWith(`${this.#prefix}["",`) && each !== key);
    const others = this.#gamesUnder(pairKeys).sort((a, b) => b.savedAt - a.savedAt);
    // It must count as the newest, even if the clock has stood still or gone back.
    const rivals = [this.load(game.puzzle), game.puzzle.date ? undefined : others[0]];
    const savedAt = Math.max(now, ...rivals.map((rival) => rival ? rival.savedAt + 1 : 0));
    if (this.#write(key, { ...game, savedAt })) {
      for (const { puzzle } of others.slice(game.puzzle.date ? maxPairGames : maxPairGames - 1)) {
        this.#storage?.removeItem(this.#keyOf(puzzle));
      }
    }
  }

  /**
   * Returns whether the game is now in the browser's storage.
   * @param {string} key
   * @param {StoredGame} game
   */
  #write(key, game) {
    const stored = { ...game, isFromElsewhere: undefined };
    this.#unsaved.set(key, stored);
    try {
      this.#storage?.setItem(key, JSON.stringify(stored));
      return this.#storage !== undefined && this.#unsaved.delete(key);
    } catch {
      return false;
    }
  }

  /** @param {GameName} name */
  #keyOf({ date = "", from, to }, prefix = this.#prefix) {
    return prefix + JSON.stringify([date, from, to]);
  }

  #keys() {
    const stored = Array.from({ length: this.#storage?.length ?? 0 }, (_, i) => this.#storage?.key(i) ?? "");
    const keys = new Set([...stored, ...this.#unsaved.keys()]);
    return [...keys].filter((key) => key.startsWith(keyPrefix) || firstFormatKey.test(key));
  }

  /** @param {string[]} keys */
  #gamesUnder(keys) {
    return keys.flatMap((key) => this.#read(key) ?? []).sort(furthestFirst);
  }

  /**
   * Returns the game under a key, unless it is missing or damaged.
   * One of the first format is converted each time, and a move saves it under its new key.
   * @param {string} key
   * @returns {StoredGame | undefined}
   */
  #read(key) {
    try {
      const value = this.#unsaved.get(key) ?? JSON.parse(this.#storage?.getItem(key) ?? "");
      const isFirstFormat = firstFormatKey.test(key);
      const game = isFirstFormat ? this.#convert(value) : value;
      return isWhole(game) ? { ...game, isFromElsewhere: !isFirstFormat && !key.startsWith(this.#prefix) } : undefined;
    } catch {
      return undefined;
    }
  }

  /**
   * @param {FirstFormatGame} game
   * @returns {StoredGame}
   */
  #convert({ puzzle, words, left, hints, status, onTheDay = false }) {
    const { date, from, to, steps, ladder } = puzzle;
    const wordOf = (/** @type {string} */ text) => ({ text, letters: this.#lettersOf(text) });
    return {
      puzzle: { date, from, to, par: steps, answer: ladder.map(wordOf) },
      words: words.map(wordOf),
      left,
      hints,
      hinted: {},
      status,
      begunOn: date ?? "",
      onTheDay,
      savedAt: 0,
    };
  }
}

/**
 * @param {StoredGame} a
 * @param {StoredGame} b
 */
function furthestFirst(a, b) {
  const byStatus = statuses.indexOf(b.status) - statuses.indexOf(a.status);
  const byAge = b.savedAt - a.savedAt || Number(isTouched(b)) - Number(isTouched(a));
  return byStatus || Number(b.onTheDay) - Number(a.onTheDay) || byAge;
}

/**
 * Returns whether a game can be played and shown. It throws on some that cannot.
 * @param {Game} game
 */
function isWhole({ puzzle, words, left, hints, hinted, status }) {
  const isWord = (/** @type {Word} */ { text, letters }) => typeof text === "string" && letters.length > 0;
  const hasAnswer = puzzle.answer.length > 1 && puzzle.answer.every(isWord);
  const hasLadder = words[0].text === puzzle.from && words.every(isWord) && left.length === words.length;
  const hasFacts = [puzzle.par, hints].every(Number.isInteger) && (puzzle.date === undefined || isDate(puzzle.date));
  return hasAnswer && hasLadder && hasFacts && hinted instanceof Object && statuses.includes(status);
}
