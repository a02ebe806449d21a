// Games in the browser's storage. Every later page must read these keys and fields: see browser/released.test.js.
// Storage may be full, off or tampered with, and then games last as long as the tab.

/** @import { Game, Puzzle } from "./game.js" */
/** @import { Word } from "./words.js" */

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

/** @typedef {Game & {savedAt: number}} StoredGame */

const firstFormatKey = /^wordladder:(day|pair):/;

/** How many games of pairs are kept. Daily games are all kept. */
const maxPairGames = 50;

/** The games of one page. Other pages of the same site have their own. */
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
    this.#prefix = `wordladder:2:${JSON.stringify(pagePath.replace(/index\.html$/, ""))}:`;
    this.#lettersOf = lettersOf;
  }

  /**
   * Returns a game as it now stands, which another tab may have changed.
   * @param {GameName} name
   */
  load(name) {
    const key = this.#keyOf(name);
    const game = this.#unsaved.get(key) ?? this.#read(key);
    if (game) {
      return game;
    }
    return this.#firstFormatGames().find(({ puzzle }) => this.#keyOf(puzzle) === key);
  }

  /** Returns all the games, the last one saved first. */
  all() {
    /** @type {Map<string, StoredGame>} */
    const gamesByKey = new Map();
    for (const game of [...this.#firstFormatGames(), ...this.#ownGames(), ...this.#unsaved.values()]) {
      gamesByKey.set(this.#keyOf(game.puzzle), game);
    }
    return [...gamesByKey.values()].sort((a, b) => b.savedAt - a.savedAt);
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
    const others = this.#ownGames().filter(({ puzzle }) => !puzzle.date && this.#keyOf(puzzle) !== key);
    others.sort((a, b) => b.savedAt - a.savedAt);
    // It must count as the newest, even if the clock has stood still or gone back.
    const stored = { ...game, savedAt: Math.max(now, (others[0]?.savedAt ?? 0) + 1) };
    this.#unsaved.set(key, stored);
    if (!this.#storage) {
      return;
    }
    try {
      this.#storage.setItem(key, JSON.stringify(stored));
    } catch {
      return;
    }
    this.#unsaved.delete(key);
    for (const { puzzle } of others.slice(game.puzzle.date ? maxPairGames : maxPairGames - 1)) {
      this.#storage.removeItem(this.#keyOf(puzzle));
    }
  }

  /** @param {GameName} name */
  #keyOf({ date = "", from, to }) {
    return this.#prefix + JSON.stringify([date, from, to]);
  }

  #keys() {
    return Array.from({ length: this.#storage?.length ?? 0 }, (_, i) => this.#storage?.key(i) ?? "");
  }

  #ownGames() {
    return this.#keys().filter((key) => key.startsWith(this.#prefix)).flatMap((key) => this.#read(key) ?? []);
  }

  /** These are converted each time that they are read, and never changed. A move saves the game under its new key. */
  #firstFormatGames() {
    return this.#keys().filter((key) => firstFormatKey.test(key)).flatMap((key) => this.#read(key) ?? []);
  }

  /**
   * Returns the game under a key, unless it is missing or damaged.
   * @param {string} key
   * @returns {StoredGame | undefined}
   */
  #read(key) {
    try {
      const value = JSON.parse(this.#storage?.getItem(key) ?? "");
      const game = firstFormatKey.test(key) ? this.#convert(value) : value;
      return isWhole(game) ? game : undefined;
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
 * Returns whether a game can be played and shown. It throws on some that cannot.
 * @param {Game} game
 */
function isWhole({ puzzle, words, left, hinted, status }) {
  const isWord = (/** @type {Word} */ { text, letters }) => typeof text === "string" && letters.length > 0;
  const hasAnswer = puzzle.answer.length > 1 && puzzle.answer.every(isWord);
  const hasLadder = words[0].text === puzzle.from && words.every(isWord) && left.length === words.length;
  return hasAnswer && hasLadder && hinted instanceof Object && ["playing", "won", "gave-up"].includes(status);
}
