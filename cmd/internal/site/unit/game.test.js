// Games, their storage and the streak. The date and the time are always passed in, so the clock is the test's own.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { hintStageOf, newGame, puzzleOf, Referee, withHint, withoutLastStep } from "../page/game.js";
import { dailyGames, statistics, streaks } from "../page/saved.js";
import { GameStorage } from "../page/storage.js";
import { catalogIn, publish } from "./published.js";

const schedule = ["2027-01-04 cat dog", "2027-01-05 cold warm", "2027-01-06 head tail", "2027-01-08 love hate"];
const catalog = catalogIn(publish({ schedule }));

/** Stands in for localStorage. */
function fakeStorage(items = {}) {
  const values = new Map(Object.entries(items));
  return {
    get length() {
      return values.size;
    },
    key: (i) => [...values.keys()][i],
    getItem: (key) => values.get(key) ?? null,
    setItem: (key, value) => values.set(key, value),
    removeItem: (key) => values.delete(key),
  };
}

function storageOn(browserStorage = fakeStorage(), path = "/") {
  return new GameStorage(browserStorage, path, (text) => [...text]);
}

async function refereeOf(puzzle) {
  return new Referee(puzzle, await catalog.words(puzzle.answer[0].letters.length), catalog.alphabet);
}

/** Plays a day's answer, and saves the win. */
async function win(storage, date, { begunOn = date, wonOn = date } = {}) {
  const puzzle = await catalog.puzzleOn(date);
  const referee = await refereeOf(puzzle);
  let game = newGame(puzzle, begunOn);
  for (const { text } of puzzle.answer.slice(1)) {
    ({ game } = referee.play(game, text, wonOn));
  }
  storage.save(game, 0);
  return game;
}

async function currentStreak(...args) {
  return (await streaks(...args)).streak;
}

function pairGame(number) {
  return newGame(puzzleOf([`a${number}`, "b"].map((text) => ({ text, letters: [text] }))), "2027-01-04");
}

test("each wrong word has its own reason", async () => {
  const puzzle = await catalog.puzzleOn("2027-01-05");
  const referee = await refereeOf(puzzle);
  const reasons = ["", "cat", "COLD", "warm", "qold"].map((typed) => {
    return referee.play(newGame(puzzle, puzzle.date), typed, puzzle.date).refusal.key;
  });
  assert.deepEqual(reasons, ["typeNext", "needsLetters", "changeOne", "changesMany", "notListed"]);
});

test("hints lead to the target by the fewest steps, and none is charged twice", async () => {
  const puzzle = await catalog.puzzleOn("2027-01-05");
  const referee = await refereeOf(puzzle);
  let { game } = referee.play(newGame(puzzle, puzzle.date), "bold", puzzle.date);
  const fewestSteps = 1 + game.left[1];
  game = withHint(withHint(withHint(game)));
  ({ game } = referee.play(withoutLastStep(game), "bold", puzzle.date));
  assert.deepEqual([game.hints, hintStageOf(game)], [2, 2]);
  while (game.status === "playing") {
    ({ game } = referee.play(game, referee.bestNextWord(game).text, puzzle.date));
  }
  assert.equal(game.words.length - 1, fewestSteps);
});

test("the streak goes on through an early win, a win after midnight and a day with no puzzle", async () => {
  const storage = storageOn();
  await win(storage, "2027-01-04", { wonOn: "2027-01-05" });
  await win(storage, "2027-01-05");
  await win(storage, "2027-01-06", { begunOn: "2027-01-05", wonOn: "2027-01-05" });
  assert.equal(await currentStreak(catalog, storage, "2027-01-06"), 3);
  assert.equal(await currentStreak(catalog, storage, "2027-01-08"), 3);
  assert.equal(await currentStreak(catalog, storage, "2027-01-09"), 0);
});

test("a day that is begun late is a win, but not for the streak", async () => {
  const storage = storageOn();
  const game = await win(storage, "2027-01-04", { begunOn: "2027-01-05", wonOn: "2027-01-05" });
  assert.equal(game.status, "won");
  assert.equal(await currentStreak(catalog, storage, "2027-01-05"), 0);
});

test("a stale tab cannot undo a win", async () => {
  const shared = fakeStorage();
  const { puzzle } = await win(storageOn(shared), "2027-01-04");
  storageOn(shared).save(withHint(newGame(puzzle, puzzle.date)), 1);
  assert.equal(storageOn(shared).load(puzzle).status, "won");
});

test("only the oldest practice games go, even on a clock that stands still", async () => {
  const storage = storageOn();
  const { puzzle } = await win(storage, "2027-01-04");
  for (let number = 0; number < 60; number++) {
    storage.save(pairGame(number), 5);
    storage.save(withHint(pairGame(0)), 5);
  }
  const isKept = (number) => storage.load(pairGame(number).puzzle) !== undefined;
  assert.deepEqual([0, 1, 10, 11, 59].map(isKept), [true, false, false, true, true]);
  assert.equal(storage.load(puzzle).status, "won");
});

test("games follow their puzzles to another path and a changed dictionary, and to nothing else", async () => {
  const shared = fakeStorage();
  const { puzzle } = await win(storageOn(shared), "2027-01-05");
  assert.equal(await currentStreak(catalog, storageOn(shared, "/index.html"), puzzle.date), 1);
  assert.equal(await currentStreak(catalog, storageOn(shared, "/other/"), puzzle.date), 1);
  assert.equal(storageOn(shared, "/other/").load(puzzle).status, "won");
  const neighbor = catalogIn(publish({ schedule: [`${puzzle.date} head tail`] }));
  assert.equal(await dailyGames(neighbor, storageOn(shared, "/other/"))(puzzle.date), undefined);

  const french = catalogIn(publish({ words: ["père", "mère", "cold"], schedule: [`${puzzle.date} père mère`] }));
  assert.equal(await dailyGames(french, storageOn(shared))(puzzle.date), undefined);

  const words = [...puzzle.answer.slice(0, -1).map(({ text }) => text), "bold"];
  const changed = catalogIn(publish({ words, schedule: [`${puzzle.date} cold bold`] }));
  assert.equal(await currentStreak(changed, storageOn(shared), puzzle.date), 1);
});

test("games of the first format open whole, and are left as they were", async () => {
  const recording = new URL("../browser/released/saved-by-33cf7ee.json", import.meta.url);
  const { storage: items } = JSON.parse(readFileSync(recording));
  const browserStorage = fakeStorage(items);
  const storage = storageOn(browserStorage);
  for (const [key, text] of Object.entries(items)) {
    const old = JSON.parse(text);
    const game = storage.load(old.puzzle);
    assert.deepEqual(game.words.map((word) => word.text), old.words);
    assert.deepEqual([game.status, game.hints, game.left], [old.status, old.hints, old.left]);
    storage.save(withHint(game), 1);
    assert.equal(browserStorage.getItem(key), text);
  }
  assert.equal(await currentStreak(catalog, storage, "2027-01-08"), 3);
});

test("full, missing or damaged storage stops no game", () => {
  const full = Object.assign(fakeStorage({ "wordladder:day:2027-01-04": "{\"words\":7" }), {
    setItem() {
      throw new Error("full");
    },
  });
  for (const storage of [storageOn(full), new GameStorage(undefined, "/", () => [])]) {
    storage.save(withHint(pairGame(1)), 0);
    assert.deepEqual(storage.all().map(({ hints }) => hints), [1]);
    assert.ok(storage.hasUnsaved);
  }
});

test("yesterday's unfinished game keeps the streak for as long as it can be won", async () => {
  const storage = storageOn();
  await win(storage, "2027-01-04");
  storage.save(newGame(await catalog.puzzleOn("2027-01-05"), "2027-01-05"), 0);
  assert.equal(await currentStreak(catalog, storage, "2027-01-06"), 1);
  assert.equal(await currentStreak(catalog, storage, "2027-01-07"), 0);
});

test("statistics count the games with a move, and survive an export and an import", async () => {
  const storage = storageOn();
  await win(storage, "2027-01-04");
  await win(storage, "2027-01-05");
  storage.save({ ...newGame(await catalog.puzzleOn("2027-01-06"), "2027-01-06"), status: "gave-up" }, 0);
  storage.save(newGame(await catalog.puzzleOn("2027-01-08"), "2027-01-08"), 0);
  const wanted = { played: 3, won: 2, streak: 0, bestStreak: 2, winsByOverPar: [2, 0, 0, 0, 0] };
  assert.deepEqual(await statistics(catalog, storage, "2027-01-08"), wanted);

  const other = storageOn(fakeStorage(), "/elsewhere/");
  await win(other, "2027-01-06");
  assert.equal(other.import(storage.export("there"), "here"), 4);
  assert.equal(await currentStreak(catalog, other, "2027-01-08"), 3);
  for (const text of ["", "null", "{}", "{\"games\":[{}]}", "{\"games\":7}"]) {
    assert.equal(other.import(text, "here"), undefined);
  }
});

test("another game's export takes over no day", async () => {
  const storage = storageOn();
  await win(storage, "2027-01-05");
  const other = storageOn();
  other.import(storage.export("there"), "here");
  const otherCatalog = catalogIn(publish({ schedule: ["2027-01-05 head tail"] }));
  assert.equal(await dailyGames(otherCatalog, other)("2027-01-05"), undefined);
  assert.equal((await dailyGames(catalog, other)("2027-01-05")).status, "won");
  // At its own address it counts, though that day has since changed.
  other.import(storage.export("here"), "here");
  assert.equal((await dailyGames(otherCatalog, other)("2027-01-05")).status, "won");
});

test("an import keeps the moves of one copy, and the earlier start of the other", async () => {
  const puzzle = await catalog.puzzleOn("2027-01-05");
  const { game: moved } = (await refereeOf(puzzle)).play(newGame(puzzle, "2027-01-06"), "cord", "2027-01-06");
  for (const [there, here] of [[moved, newGame(puzzle, "2027-01-05")], [newGame(puzzle, "2027-01-05"), moved]]) {
    const [from, to] = [storageOn(), storageOn()];
    from.save(there, 0);
    to.save(here, 0);
    to.import(from.export("there"), "here");
    assert.deepEqual(to.all().map(({ words, begunOn }) => [words.length, begunOn]), [[2, "2027-01-05"]]);
  }
});

test("a game of the first format is listed once, however it goes on", () => {
  const puzzle = { from: "cat", to: "cot", steps: 1, ladder: ["cat", "cot"] };
  const first = JSON.stringify({ puzzle, words: ["cat"], left: [1], hints: 0, status: "playing" });
  const storage = storageOn(fakeStorage({ "wordladder:pair:cat:cot": first }));
  storage.save({ ...storage.load(puzzle), status: "gave-up" }, 1);
  assert.deepEqual(storage.all().map(({ status }) => status), ["gave-up"]);
});

test("a word that is hidden after a game began is in no hint and no answer", async () => {
  const words = ["hot", "dot", "dog", "lot", "log", "cog"];
  const puzzle = await catalogIn(publish({ words, schedule: ["2027-01-04 hot cog"] })).puzzleOn("2027-01-04");
  for (const [hide, answer, hint] of [["dog", "hot lot log cog", "lot"], ["dog,log", "hot dot  cog", undefined]]) {
    const later = catalogIn(publish({ words, flags: ["--hide", hide] }));
    const referee = new Referee(puzzle, await later.words(3), later.alphabet);
    assert.equal(referee.answer.map(({ text }) => text).join(" "), answer);
    assert.equal(referee.bestNextWord(newGame(puzzle, puzzle.date))?.text, hint);
  }
});
