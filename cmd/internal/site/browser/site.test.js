// A published game, on a plain file server.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { gzipSync } from "node:zlib";
import { addDays, today } from "../page/dates.js";
import { allWordsOf, fileOf, ladder, publish } from "../unit/published.js";
import { clickButton, makeMoves, readLadder, readScreen, waitForAnnouncement, waitForGame } from "./driver.js";
import { assertInView, checkView, devices, launchBrowser, openPage, startFileServer } from "./harness.js";

const browser = await launchBrowser();
after(() => browser.close());

const englishFolder = publish({ schedule: ["2027-01-07 cold warm", "2027-01-08 cat dog", "2027-01-09 love hate"] });
const coldToWarm = ["cord", "card", "ward", "warm"];

/** Opens a folder's game on a host of its own. */
async function openSite(t, folder, device = "desktop", hash = "") {
  const host = await startFileServer(folder);
  t.after(host.stop);
  return { host, page: await openPage(t, browser, device, host.url + hash) };
}

function waitForWorker(page) {
  return page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
}

test("it takes under 100 KB before the first move, and then plays offline", async (t) => {
  const { page, host } = await openSite(t, publish());
  await page.clock.setFixedTime(new Date());
  await page.reload();
  await waitForGame(page);
  await waitForWorker(page);
  const bytes = [...host.served].reduce((sum, file) => sum + gzipSync(readFileSync(file)).length, 0);
  t.diagnostic(`${bytes} bytes gzipped`);
  assert.ok(bytes < 100_000, `${bytes} bytes`);
  assert.equal(await page.getByRole("link", { name: "Solve" }).count(), 0);

  await makeMoves(page, ["(hint)"]);
  while (!await page.evaluate(() => caches.match("data/words-5.json").then(Boolean))) {
    await page.waitForTimeout(50);
  }
  host.stop();
  await page.reload();
  await makeMoves(page, ["(give up)"]);
  await page.goto(`${host.url}#/practice?length=5&steps=3`);
  await waitForAnnouncement(page, "Par 3.");
});

test("published again, it has the new days, and keeps the past, the win and the streak", async (t) => {
  const words = ["cat", "cot", "dot", "dog", "hat", "hot"];
  const folder = publish({ words, schedule: [`${today()} cat dog`] });
  const { page } = await openSite(t, folder);
  await page.clock.setFixedTime(new Date(`${today()}T12:00Z`));
  await page.reload();
  await makeMoves(page, ["cot", "dot", "dog"]);
  await waitForWorker(page);

  const tomorrow = addDays(today(), 1);
  const schedule = [`${today()} hat cot`, `${tomorrow} hat dot`];
  publish({ folder, words: words.filter((word) => word !== "cat"), schedule });
  await page.clock.setFixedTime(new Date(`${tomorrow}T12:00Z`));
  await page.getByRole("link", { name: "Today" }).click();
  await waitForAnnouncement(page, "From hat to dot");
  await page.getByText("Streak: 1 day").waitFor();

  // A new player still gets the past day as it was, though its start is no longer listed.
  await page.evaluate(() => localStorage.clear());
  await page.getByRole("link", { name: "Earlier days" }).click();
  await page.locator(".days a").click();
  await makeMoves(page, ["cot", "dot", "dog"]);
  await waitForAnnouncement(page, "Solved at par");
});

test("two tabs show one game, and a win after midnight counts", async (t) => {
  const { page, host } = await openSite(t, englishFolder, "desktop", "#/play");
  const other = await page.context().newPage();
  await other.goto(host.url);
  await waitForGame(other);
  await makeMoves(page, coldToWarm.slice(0, -1));
  await page.clock.setFixedTime(new Date("2027-01-08T00:01Z"));
  await makeMoves(page, coldToWarm.slice(-1));
  for (const tab of [page, other]) {
    await tab.getByRole("heading", { name: "Solved at par!" }).waitFor();
    await tab.getByText("Streak: 1 day").waitFor();
  }
  await page.getByRole("link", { name: "Today" }).click();
  await waitForAnnouncement(page, "From cat to dog");
});

test("two quick taps do not give up, and Enter after a button plays the word", async (t) => {
  const { page } = await openSite(t, englishFolder);
  await page.getByRole("button", { name: "Give up" }).dblclick({ delay: 45 });
  await page.keyboard.press("Escape");
  await page.getByRole("dialog").waitFor({ state: "detached" });

  await page.keyboard.type("cord");
  await clickButton(page, "Hint");
  await page.keyboard.press("Enter");
  await waitForAnnouncement(page, "“cord”: 1 step");
  await clickButton(page, "Undo");
  await page.reload();
  await page.getByRole("button", { name: "Show word" }).waitFor();
  await page.keyboard.type(`${coldToWarm.join("\n")}\n`);
  await waitForAnnouncement(page, "Solved at par");
  assert.equal((await readScreen(page)).game.hints, 1);
});

test("the target and the typing row stay in view in a long game, upright or on its side", async (t) => {
  const [from, to, , answer] = ladder(["puzzle", "--english", "wide", "--steps", "15", "--seed", "1", "--answers"])
    .trim().split("\t");
  const { page } = await openSite(t, englishFolder, "phone", `#/play?from=${from}&to=${to}`);
  for (const moves of [[], answer.split(" ").slice(1, 13)]) {
    await makeMoves(page, moves);
    await page.reload();
    for (const [width, height] of [[844, 340], [360, 600], [390, 844]]) {
      await page.setViewportSize({ width, height });
      for (const selector of [".target", ".entry", "li:has(+ .entry)", ".keys:last-child"]) {
        await assertInView(page, page.locator(selector));
      }
      await checkView(page, `long-${moves.length}`);
    }
  }
});

test("each case with no puzzle has its own message", async (t) => {
  const { page, host } = await openSite(t, englishFolder);
  const small = await openSite(t, publish({ words: ["cat", "cot", "dot"] }));
  for (const [tab, url, text] of [
    [page, `${host.url}#/play?date=2027-02-30`, "is not a date"],
    [page, `${host.url}#/play?date=2027-01-05`, "no puzzle for Tuesday"],
    [page, `${host.url}#/own?from=codl&to=warm`, /“codl” is not in the dictionary. Did you mean .*cold/],
    [small.page, `${small.host.url}#/play`, "too few ladders"],
    [small.page, `${small.host.url}#/practice?length=3&steps=4`, "highest par found is 2"],
  ]) {
    await tab.goto(url);
    await tab.getByRole("alert").getByText(text).waitFor();
  }
  await small.page.goto(`${small.host.url}#/practice`);
  await small.page.getByRole("alert").waitFor({ state: "detached" });
  await clickButton(small.page, "New puzzle");
  await waitForAnnouncement(small.page, "Par 2.");
});

const korean = {
  language: "ko",
  flags: ["--jamo"],
  words: ["사랑", "사장", "사정"],
  others: ["ㅂㅈㄷㄱㅅㅛㅕㅑㅐㅔ", "ㅁㄴㅇㄹㅎㅗㅓㅏㅣㅋ", "ㅌㅊㅍㅠㅜㅡㄲㄸㅃㅆ", "ㅉㅒㅖㅘㅙㅚㅝㅞㅟㅢ", "ㄳㄵㄶㄺㄻㄼㄾㅀㅄㄿ"],
  keys: ["ㅅㅏㅈㅏㅇ", "ㅅㅏㅈㅓㅇ"],
  date: "1월 7일 목요일",
};

/** Returns lines for a list that give some letters keys, by making each the only difference between two words. */
function wordsWith(letters) {
  return [...letters].map((letter) => letter + letters[0]);
}

const latin = "abcdefghijklmnopqrstuvwxyz";
const languages = [
  korean,
  { language: "de", words: ["maße", "muße", "müße"], others: [`${latin}äö`], date: "Donnerstag, 7. Januar" },
  {
    language: "fr",
    flags: ["--ignore-accents"],
    words: ["père", "mère", "mare"],
    others: [latin],
    keys: ["mere", "mare"],
    date: "jeudi 7 janvier",
  },
  { language: "es", words: ["caña", "cana", "cama"], others: [`${latin}áéíóúü`], date: "jueves, 7 de enero" },
  {
    language: "he",
    flags: ["--strings", fileOf([JSON.stringify({ title: "סולם מילים" })])],
    words: ["שלום", "חלום", "חלון"],
    others: ["אבגדהוזחטיכלמנסעפצקרשתךףץ"],
    date: "יום חמישי, 7 בינואר",
  },
];

/** Publishes a game whose first and last words are the puzzle of the harness's day. */
function publishLanguage({ language, flags = [], words, others }) {
  return publish({
    words: [...words, ...wordsWith(others.join(""))],
    schedule: [`2027-01-07 ${words[0]} ${words.at(-1)}`],
    flags: ["--language", language, "--input-format", "lines", ...flags],
  });
}

for (const each of languages) {
  const { language, words, keys = words.slice(1), date } = each;
  test(`${language}: a game is played on its own keys`, async (t) => {
    const folder = publishLanguage(each);
    for (const device of Object.keys(devices)) {
      const { page } = await openSite(t, folder, device);
      await page.getByRole("heading", { name: date }).waitFor();
      for (const word of keys) {
        for (const key of word) {
          await clickButton(page, key);
        }
        if (word === keys.at(-1)) {
          await checkView(page, `${language}-play`);
        }
        await page.locator(".keys .primary").click();
      }
      await page.locator(".won").waitFor();
      assert.deepEqual(await page.locator(".won li").evaluateAll((rows) => rows.map((row) => row.dataset.word)), words);
      assert.equal(await page.locator(".won").getAttribute("dir"), language === "he" ? "rtl" : "ltr");
      await checkView(page, `${language}-won`);
    }
  });
}

test("an input method works, and the Enter that confirms it plays no move", async (t) => {
  const { page } = await openSite(t, publishLanguage(korean));
  await page.getByRole("textbox").focus();
  const inputMethod = await page.context().newCDPSession(page);
  await inputMethod.send("Input.insertText", { text: "사" });
  for (const text of ["ㅈ", "자", "장"]) {
    await inputMethod.send("Input.imeSetComposition", { text, selectionStart: 1, selectionEnd: 1 });
  }
  assert.deepEqual(await page.locator(".entry .tile").allTextContents(), [..."ㅅㅏㅈㅏㅇ"]);
  await inputMethod.send("Input.insertText", { text: "장" });
  await page.getByRole("textbox").dispatchEvent("keydown", { key: "Enter", keyCode: 229 });
  assert.deepEqual(await readLadder(page, "내 사다리"), ["사랑", "사정"]);
  await page.keyboard.press("Enter");
  assert.deepEqual(await readLadder(page, "내 사다리"), ["사랑", "사장", "사정"]);

  await page.setViewportSize({ width: 844, height: 340 });
  await assertInView(page, page.locator(".target"));
  await checkView(page, "ko-sideways");
});

test("with too many letters for keys it says how to type, and sounds are typed as they are spelt", async (t) => {
  const han = String.fromCodePoint(...Array.from({ length: 80 }, (_, i) => 0x4e00 + i));
  const many = await openSite(t, publish({ words: allWordsOf(han, 2) }), "phone", "#/play?from=一丁&to=七万");
  await many.page.getByText("type with your own keyboard").waitFor();
  await many.page.getByRole("textbox").fill("七丁");
  await clickButton(many.page, "Enter");
  await waitForAnnouncement(many.page, "1 step so far");

  const words = ["night\tN AY T", "knight\tN AY T", "kite\tK AY T", "cat\tK AE T"];
  const { page } = await openSite(t, publish({ words, flags: ["--sounds"] }), "phone", "#/play?from=night&to=cat");
  await makeMoves(page, ["kite"]);
  assert.deepEqual(await page.locator(".changed").allTextContents(), ["K"]);
  await checkView(page, "sounds");
});
