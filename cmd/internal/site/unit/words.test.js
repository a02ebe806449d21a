// The page's one rule and one search, against the command's answers.

import assert from "node:assert/strict";
import { test } from "node:test";
import { typedLetters } from "../page/alphabet.js";
import { drawPuzzle, puzzleBetween } from "../page/draw.js";
import { withLadder } from "../page/explore/marked.js";
import { layOutKeys } from "../page/layouts.js";
import { suggestionsFor } from "../page/typos.js";
import { allWordsOf, catalogIn, fileOf, ladder, publish, seededRandom } from "./published.js";

const english = catalogIn(publish());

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
  { flags: ["--same-letters", "ำ=ํา"], words: ["น้ำ", "นำ", "ทำ", "คำ", "กินน้ำ"], typed: [] },
  { flags: ["--same-letters", "ँ=ं"], words: ["हँस", "बंस", "कंस"], typed: ["हंस"] },
  { flags: ["--sounds"], words: ["night\tN AY T", "knight\tN AY T", "kite\tK AY T"], typed: ["Night"] },
];

for (const { flags, words, typed } of dictionaries) {
  test(`typing gives the command's letters: ${words[0]} ${flags.join(" ")}`, async () => {
    const catalog = catalogIn(publish({ words, flags }));
    const spellings = words.map((line) => line.split("\t")[0]);
    const rows = ladder(["words", "--words", fileOf(words), ...flags]).trim().split("\n").slice(1);
    for (const [word, , letters] of rows.map((row) => row.split("\t"))) {
      const expected = letters?.split(" ") ?? Array.from(new Intl.Segmenter().segment(word), ({ segment }) => segment);
      assert.deepEqual(await catalog.find(word), { text: word, letters: expected });
      if (!catalog.alphabet.isSounds) {
        assert.deepEqual(typedLetters(catalog.alphabet, word), expected);
      }
    }
    for (const text of typed) {
      assert.equal((await catalog.find(text))?.text, spellings[0], text);
    }
  });
}

test("every letter of a small list has a key, in its keyboard's order", () => {
  const { alphabet } = catalogIn(publish({ words: ["azur", "qzur", "où", "ou", "là", "aigüe", "aiguë"] }));
  const rows = layOutKeys(alphabet, "fr", []).usual.map((row) => row.join(""));
  assert.deepEqual(rows, ["àëùü", "azeruio", "qgl"]);
});

test("rare letters are behind one key, unless the keyboard or the puzzle has them", () => {
  const { alphabet } = catalogIn(publish({ words: [...allWordsOf("aböde", 4), "café", "quai", "αβ"] }));
  const { usual, rare } = layOutKeys(alphabet, "de", ["β"]);
  assert.deepEqual([usual.flat().join(""), rare.flat().join("")], ["βqeuiadföcb", "éα"]);
});

test("Korean keys join as on the two-set keyboard, and suggestions go by jamo", async () => {
  const words = ["사과", "사고", "닭", "달", "달기", "갈기", "사기"];
  for (const flags of [["--jamo"], []]) {
    const catalog = catalogIn(publish({ words, flags }));
    for (const [keys, word] of [["ㅅㅏㄱㅗㅏ", "사과"], ["사고ㅏ", "사과"], ["ㄷㅏㄹㄱ", "닭"], ["ㄷㅏㄹㄱㅣ", "달기"]]) {
      assert.equal((await catalog.find(keys))?.text, word);
    }
    assert.equal(layOutKeys(catalog.alphabet, "ko", []).usual.flat().join(""), "ㄷㄱㅅㄹㅗㅏㅣ");
  }
  const byJamo = catalogIn(publish({ words, flags: ["--jamo"] }));
  assert.deepEqual(suggestionsFor(await byJamo.words(5), "달가"), ["달기"]);
  assert.deepEqual(suggestionsFor(await byJamo.words(5), "ㅅㅏㄹㄱㅣ"), ["갈기", "달기"]);
  assert.deepEqual(suggestionsFor(await byJamo.words(4), "벅기"), []);
});

test("a missing accent is suggested first", async () => {
  const catalog = catalogIn(publish({ words: ["pare", "pire", "pore", "pure", "perd", "pers", "père"] }));
  assert.equal(suggestionsFor(await catalog.words(4), "pere")[0], "père");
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
  const catalog = catalogIn(publish({ words: ["cat", "cot", "dot", "dog"], flags: ["--hide", "dot"] }));
  const list = await catalog.words(3);
  assert.deepEqual(drawPuzzle(list, 4, seededRandom(3), () => false), { highestPar: 1 });
  assert.equal(puzzleBetween(list, list.find("cat"), list.find("dog")), "onlyHidden");
});

test("a picture has the ladder beside it, and keeps the most used words", () => {
  const rungWord = ([word, share, ...next]) => ({ word, share, next });
  const rung = (others, ...words) => ({ others, words: words.map(rungWord) });
  const rungs = [
    rung(0, ["a", 1, "b", "c"]),
    rung(1, ["b", 0.5, "d"], ["c", 0.3, "e"]),
    rung(0, ["d", 0.7, "z"], ["e", 0.3, "z"]),
    rung(0, ["z", 1]),
  ];
  const kept = withLadder(rungs, ["a", "x", "d", "z"]);
  const drawn = kept.map(({ words, others }) => [words.map(({ word }) => word), others]);
  assert.deepEqual(drawn, [[["a"], 0], [["b", "x"], 1], [["d", "e"], 0], [["z"], 0]]);
});
