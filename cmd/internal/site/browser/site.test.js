// A published game, on a plain file server.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { allWordsOf, fileOf, ladder, publish } from "../unit/published.js";
import { clickButton, makeMoves, readLadder, readScreen, waitForAnnouncement, waitForGame } from "./driver.js";
import { assertInView, checkView, launchBrowser, siteOpener } from "./harness.js";

const browser = await launchBrowser();
after(() => browser.close());

const englishFolder = publish({ schedule: ["2027-01-07 cold warm", "2027-01-08 cat dog", "2027-01-09 love hate"] });
const coldToWarm = ["cord", "card", "ward", "warm"];

const openSite = siteOpener(browser);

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

test("a double tap does one thing, and a click moves no caret", async (t) => {
  const { page } = await openSite(t, englishFolder);
  await page.getByRole("button", { name: "Give up" }).dblclick({ delay: 45 });
  await page.keyboard.press("Escape");
  await page.getByRole("dialog").waitFor({ state: "detached" });

  await makeMoves(page, ["bold"]);
  await clickButton(page, "Give up");
  const keepPlaying = await page.getByRole("button", { name: "Keep playing" }).boundingBox();
  const undo = await page.getByRole("button", { name: "Undo" }).boundingBox();
  await page.mouse.click(keepPlaying.x + 9, keepPlaying.y + 9);
  await page.mouse.click(undo.x + 9, undo.y + 9);
  assert.deepEqual(await readLadder(page, "Your ladder"), ["cold", "bold", "warm"]);
  await clickButton(page, "Undo");

  await page.keyboard.type("co");
  await page.locator(".entry").click({ position: { x: 4, y: 15 } });
  await page.keyboard.type("rd");
  await page.getByRole("button", { name: "Hint" }).dblclick({ delay: 45 });
  await page.getByRole("textbox").focus();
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
    for (const [width, height] of [[844, 340], [360, 560], [390, 844]]) {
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

const hebrewStrings = ["--strings", fileOf([JSON.stringify({ title: "סולם מילים" })])];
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
    flags: hebrewStrings,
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
    const { page } = await openSite(t, publishLanguage(each), "phone");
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

test("on a small phone the word to change is in view, and the keys never move", async (t) => {
  for (const [folder, word] of [[englishFolder, "cord"], [publishLanguage(korean), "사장"]]) {
    const { page } = await openSite(t, folder, "phone");
    await page.setViewportSize({ width: 360, height: 553 });
    await page.locator(".welcome").waitFor();
    const keys = await page.locator(".keyboard").boundingBox();
    for (const typed of ["", word]) {
      for (const selector of [".target", ".entry", "li:has(+ .entry)", ".keys:last-child"]) {
        await assertInView(page, page.locator(selector));
      }
      await checkView(page, `small-${word}-${typed.length}`);
      await page.getByRole("textbox").fill(word);
      await page.getByRole("textbox").press("Enter");
      assert.deepEqual(await page.locator(".keyboard").boundingBox(), keys);
    }
  }
});

test("Hebrew tiles show a final letter that is compared as the plain one", async (t) => {
  const flags = ["--same-letters", "ם=מ,ן=נ"];
  const { page } = await openSite(t, publishLanguage({ ...languages.at(-1), flags: [...flags, ...hebrewStrings] }));
  await page.getByRole("textbox").fill("חלומ");
  assert.equal((await page.locator(".ladder .tile").allTextContents()).join(""), "שלוםחלוםחלון");
});

test("at midnight a game in use stays, and an idle tab moves on", async (t) => {
  const { page } = await openSite(t, englishFolder);
  await waitForGame(page);
  await page.clock.setFixedTime(new Date("2027-01-08T23:58Z"));
  await waitForAnnouncement(page, "From cat to dog");
  await page.clock.setFixedTime(new Date("2027-01-09T00:01Z"));
  await page.waitForURL(/date=2027-01-08/);
  await page.getByRole("link", { name: "Today" }).click();
  await page.getByRole("link", { name: "Finish yesterday’s puzzle" }).click();
  await waitForAnnouncement(page, "From cat to dog");
  await makeMoves(page, ["cot", "dot", "dog"]);
  await page.getByText("Streak: 1 day").waitFor();
});

test("a hidden tab begins no day, and moves on when it is seen", async (t) => {
  const { page } = await openSite(t, englishFolder);
  await waitForGame(page);
  const setHidden = (value) => Object.defineProperty(document, "hidden", { value, configurable: true });
  await page.evaluate(setHidden, true);
  await page.clock.setFixedTime(new Date("2027-01-08T09:00Z"));
  await page.waitForTimeout(800);
  assert.doesNotMatch(await page.evaluate(() => Object.keys(localStorage).join()), /2027-01-08/);
  await page.evaluate(setHidden, false);
  await waitForAnnouncement(page, "From cat to dog");
});

test("a finished game has meanings and statistics, and a history can be taken elsewhere", async (t) => {
  const style = fileOf(["h1 { color: rgb(1, 2, 3) }"]);
  const { page } = await openSite(t, publish({ schedule: ["2027-01-07 cold warm"], flags: ["--style", style] }));
  await page.getByRole("link", { name: "How to play" }).click();
  await page.getByText("Par is the fewest steps").waitFor();
  assert.equal(await page.locator("h1").evaluate((h1) => getComputedStyle(h1).color), "rgb(1, 2, 3)");
  await page.getByRole("link", { name: "Today" }).click();
  await makeMoves(page, coldToWarm.slice(0, 2));
  assert.deepEqual(await page.locator(".matches").allTextContents(), ["r", "a", "r"]);

  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new Error("full");
    };
  });
  await makeMoves(page, coldToWarm.slice(2));
  await page.locator(".problem", { hasText: "could not save" }).waitFor();
  const meaning = page.getByRole("link", { name: "The meaning of ward" }).first();
  assert.equal(await meaning.getAttribute("href"), "https://en.wiktionary.org/wiki/ward");
  const isFollowed = meaning.evaluate((link) => new Promise((resolve) => {
    addEventListener("click", (event) => {
      resolve(!event.defaultPrevented);
      event.preventDefault(); // The test leaves its own host no more than the game does.
    }, { once: true });
    history.replaceState(null, "", location.pathname);
    link.click();
  }));
  assert.ok(await isFollowed);
  await page.getByRole("link", { name: "Statistics" }).last().click();
  const [download] = await Promise.all([page.waitForEvent("download"), clickButton(page, "Export")]);

  const other = await openSite(t, englishFolder, "phone", "#/stats");
  await other.page.locator("input[type=file]").setInputFiles(await download.path());
  await waitForAnnouncement(other.page, "Read 1 game.");
  await other.page.locator(".figures dd", { hasText: "1" }).nth(3).waitFor();
  await checkView(other.page, "stats");
});

test("an unfinished practice game can be taken up again", async (t) => {
  const { page } = await openSite(t, englishFolder, "phone", "#/practice?length=4&steps=3");
  await waitForGame(page);
  const { game } = await readScreen(page);
  await page.getByRole("link", { name: "Practice" }).click();
  await page.getByRole("link", { name: `${game.from} to ${game.to}` }).click();
  await waitForAnnouncement(page, `From ${game.from} to ${game.to}`);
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
