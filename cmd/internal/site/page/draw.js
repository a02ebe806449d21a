// Setting puzzles in the browser: between two words, or at random for practice.

/** @import { Puzzle } from "./game.js" */
/** @import { Word, WordList } from "./words.js" */

import { differences } from "./alphabet.js";
import { puzzleOf } from "./game.js";
import { unreachable } from "./words.js";

/** The shares of a list, commonest first, that practice tries to keep to in turn. */
const sharesOfWords = [0.25, 0.5, 1];

/** How many words the searches may reach for each share. That keeps a hopeless request to about a second. */
const workLimit = 150_000;

/**
 * Returns the puzzle between two words, or why there is none. Par is the true shortest, but the answer hides words.
 * @param {WordList} listed
 * @param {Word} from it need not be listed
 * @param {Word} to
 * @returns {Puzzle | "notConnected" | "onlyHidden"}
 */
export function puzzleBetween(listed, from, to) {
  const list = listed.including([from]);
  const start = list.idOf(from.letters) ?? 0;
  const target = list.idOf(to.letters) ?? 0;
  const par = list.search(target).steps[start];
  if (par === unreachable) {
    return "notConnected";
  }
  const ids = list.ladder(start, target, (id) => !list.isHidden(id));
  if (!ids) {
    return "onlyHidden";
  }
  return puzzleOf([from, ...ids.slice(1, -1).map((id) => list.word(id)), to], par);
}

/**
 * Returns a random puzzle of a par, in common words if it can. If it finds none, it returns the highest par it saw.
 * @param {WordList} list
 * @param {number} par
 * @param {() => number} random like Math.random
 * @param {(from: string, to: string) => boolean} isUsed such a pair is set only if there is no other
 * @returns {Puzzle | {highestPar: number}}
 */
export function drawPuzzle(list, par, random, isUsed) {
  const shown = [...Array(list.size).keys()].filter((id) => !list.isHidden(id));
  const ranks = shown.map((id) => list.rank(id)).sort((a, b) => a - b);
  const worstRanks = new Set(sharesOfWords.map((share) => ranks[Math.ceil(share * ranks.length) - 1]));
  let highestPar = 0;
  let repeat;
  for (const worstRank of worstRanks) {
    const admits = (/** @type {number} */ id) => !list.isHidden(id) && list.rank(id) <= worstRank;
    for (const { from, ends } of searches(list, shuffled(shown.filter(admits), random), admits)) {
      highestPar = Math.max(highestPar, ends[ends.length - 1].par);
      const targets = shuffled(ends.filter((end) => end.par === par).map(({ id }) => id), random);
      const { letters } = list.word(from);
      const changesFrom = (/** @type {number} */ id) => differences(letters, list.word(id).letters).length;
      targets.sort((a, b) => changesFrom(b) - changesFrom(a));
      const unused = targets.find((id) => !isUsed(list.word(from).text, list.word(id).text));
      const answerTo = (/** @type {number} */ to) => (list.ladder(from, to, admits) ?? []).map((id) => list.word(id));
      if (unused !== undefined) {
        return puzzleOf(answerTo(unused));
      }
      if (targets.length > 0) {
        repeat ??= puzzleOf(answerTo(targets[0]));
      }
    }
  }
  return repeat ?? { highestPar };
}

/**
 * Yields, for one start after another, the words that it reaches at their true par by admitted words, nearest first.
 * Every other start is the farthest word from the one before, since that is where the long puzzles are.
 * @param {WordList} list
 * @param {number[]} starts
 * @param {(id: number) => boolean} admits
 */
function* searches(list, starts, admits) {
  let work = 0;
  for (const start of starts) {
    let from = start;
    for (let sweep = 0; sweep < 2 && work < workLimit; sweep++) {
      const shortest = list.search(from);
      const { steps, reached } = list.search(from, admits);
      const ends = reached.filter((id) => steps[id] === shortest.steps[id]).map((id) => ({ id, par: steps[id] }));
      // A search also clears a number for every word, which is far cheaper than reaching it.
      work += shortest.reached.length + list.size / 500;
      yield { from, ends };
      from = ends[ends.length - 1].id;
    }
  }
}

/**
 * Shuffles some numbers in place, and returns them.
 * @param {number[]} numbers
 * @param {() => number} random
 */
function shuffled(numbers, random) {
  for (let last = numbers.length - 1; last > 0; last--) {
    const chosen = Math.floor(random() * (last + 1));
    [numbers[last], numbers[chosen]] = [numbers[chosen], numbers[last]];
  }
  return numbers;
}
