// The page's one rule and one search, against the command's answers.

import assert from "node:assert/strict";
import { test } from "node:test";
import { typedLetters } from "../page/alphabet.js";
import { drawPuzzle, puzzleBetween } from "../page/draw.js";
import { trimmed } from "../page/explore/trim.js";
import { layOutKeys } from "../page/layouts.js";
import { suggestionsFor } from "../page/typos.js";
import { editionIn, fileOf, ladder, publish, seededRandom } from "./published.js";

const english = editionIn(publish());

test("ladders are those that the command gives", async () => {
  const random = seededRandom(1);
  for (const length of [3, 4, 5]) {
    const list = await english.words(length);
    const pairs = Array.from({ length: 60 }, () => [0, 1].map(() => Math.floor(random() * list.size)));
    const textOf = (id) => list.word(id).text;
    const input = pairs.map((pair) => pair.map(textOf).join(" ")).join("\n");
    const answers = ladder(["batch", "--english", "wide", "--json"], input).trim().split("\n");
    for (const [i, [from, to]] of pairs.entries()) {
      assert.deepEqual(list.ladder(from, to, () => true)?.map(textOf) ?? null, JSON.parse(answers[i]).ladder);
    }
  }
});

const dictionaries = [
  { flags: ["--jamo"], words: ["사랑", "사장", "닭과", "닭고"], typed: ["ㅅㅏㄹㅏㅇ", "사랑".normalize("NFD")] },
  { flags: [], words: ["사랑", "사장", "각오", "가오"], typed: ["ㅅㅏㄹㅏㅇ"] },
  {
    flags: ["--digraphs", "ll,ng", "--ignore-accents"],
    words: ["llân", "tân", "llong", "ton"],
    typed: ["LLAN", "Llán"],
  },
  { flags: ["--same-letters", "œ=oe,ss=ß"], words: ["cœur", "sœur", "maß", "mas"], typed: ["COEUR", "Cœur"] },
  { flags: ["--lang", "tr"], words: ["kış", "kiş", "kaş"], typed: ["KIŞ"] },
  { flags: [], words: ["முறை", "கறை", "கரை"], typed: [] },
  { flags: ["--sounds"], words: ["night\tN AY T", "knight\tN AY T", "kite\tK AY T"], typed: ["Night"] },
];

for (const { flags, words, typed } of dictionaries) {
  test(`typing gives the command's letters: ${words[0]} ${flags.join(" ")}`, async () => {
    const edition = editionIn(publish({ words, flags }));
    const spellings = words.map((line) => line.split("\t")[0]);
    const rows = ladder(["words", "--words", fileOf(words), ...flags]).trim().split("\n").slice(1);
    for (const [word, , letters] of rows.map((row) => row.split("\t"))) {
      const expected = letters?.split(" ") ?? Array.from(new Intl.Segmenter().segment(word), ({ segment }) => segment);
      assert.deepEqual(await edition.find(word), { text: word, letters: expected });
      if (!edition.alphabet.isSounds) {
        assert.deepEqual(typedLetters(edition.alphabet, word), expected);
      }
    }
    for (const text of typed) {
      assert.equal((await edition.find(text))?.text, spellings[0], text);
    }
  });
}

test("every letter has a key, however rare, in its keyboard's order", () => {
  const { alphabet } = editionIn(publish({ words: ["azur", "qzur", "où", "ou", "là", "aigüe", "aiguë"] }));
  const rows = layOutKeys(alphabet.keys, "fr").map((row) => row.join(""));
  assert.deepEqual(rows, ["àëùü", "azeruio", "qgl"]);
});

test("a missing accent is suggested first", async () => {
  const edition = editionIn(publish({ words: ["pare", "pire", "pore", "pure", "perd", "pers", "père"] }));
  assert.equal(suggestionsFor(await edition.words(4), "pere")[0], "père");
});

test("a practice puzzle has its true par, and shows nothing hidden", async () => {
  const list = await english.words(4);
  const random = seededRandom(2);
  for (const par of [1, 4, 7, 12, 15]) {
    const { from, to, answer } = drawPuzzle(list, par, random, () => false);
    assert.equal(Number(ladder(["solve", "--english", "wide", "--steps", from, to])), par);
    ladder(["check", "--english", "wide", "--clean", ...answer.map(({ text }) => text)]);
    assert.equal(answer.length, par + 1);
  }
});

test("a small list says how far its puzzles go, and hidden words are legal but not shown", async () => {
  const edition = editionIn(publish({ words: ["cat", "cot", "dot", "dog"], flags: ["--hide", "dot"] }));
  const list = await edition.words(3);
  assert.deepEqual(drawPuzzle(list, 4, seededRandom(3), () => false), { highestPar: 1 });
  assert.equal(puzzleBetween(list, list.find("cat"), list.find("dog")), "onlyHidden");
});

test("a picture has the ladder beside it, and no word without a line in and out", () => {
  const rungWord = ([word, share, ...next]) => ({ word, share, next });
  const rung = (others, ...words) => ({ others, words: words.map(rungWord) });
  const rungs = [
    rung(0, ["a", 1, "b", "c"]),
    rung(1, ["b", 0.5, "d"], ["c", 0.3, "e"]),
    rung(0, ["d", 0.7, "z"], ["e", 0.3, "z"]),
    rung(0, ["z", 1]),
  ];
  const kept = trimmed(rungs, ["a", "x", "d", "z"]);
  const drawn = kept.map(({ words, others }) => [words.map(({ word }) => word), others]);
  assert.deepEqual(drawn, [[["a"], 0], [["b", "x"], 1], [["d"], 1], [["z"], 0]]);
});
