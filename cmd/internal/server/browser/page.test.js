/** @import { Page } from "playwright-core" */

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { clickButton, readLadder, waitForAnnouncement } from "./driver.js";
import { checkView, devices, launchBrowser, openPage, startServer } from "./harness.js";

const browser = await launchBrowser();
const english = await startServer();
after(() => Promise.all([browser.close(), english.stop()]));

/**
 * Returns a server's puzzle for a date.
 * @param {string} serverUrl
 * @param {string} date
 */
async function fetchDailyPuzzle(serverUrl, date) {
  const response = await fetch(`${serverUrl}api/daily?date=${date}`);
  const { puzzle } = await response.json();
  return puzzle;
}

/**
 * Enters a word: on a desktop with real keys, and on a phone with those on the page.
 * @param {Page} page
 * @param {keyof devices} device
 * @param {string} word
 */
async function enterWord(page, device, word) {
  await page.getByRole("textbox").fill("");
  if (device === "desktop") {
    await page.keyboard.type(`${word}\n`);
    return;
  }
  for (const key of [...word, "Enter"]) {
    await page.getByRole("button", { name: key, exact: true }).tap();
  }
}

/**
 * Returns every word of a's and b's of one length. The first and the last are joined by length! shortest ladders.
 * @param {number} length
 */
function allBinaryWords(length) {
  return Array.from({ length: 2 ** length }, (_, number) => {
    const bits = number.toString(2).padStart(length, "0");
    return bits.replaceAll("0", "a").replaceAll("1", "b");
  });
}

for (const device of Object.keys(devices)) {
  test(`${device}: today's puzzle, from first step to streak`, async (t) => {
    const { ladder, steps } = await fetchDailyPuzzle(english.url, "2027-01-07");
    const page = await openPage(t, browser, device, english.url);

    // Illegal words are refused.
    await enterWord(page, device, "zzzz");
    await waitForAnnouncement(page, "changes 4 letters");
    await enterWord(page, device, `q${ladder[0].slice(1)}`);
    await waitForAnnouncement(page, "is not in the dictionary");

    // A step can be undone, and survives a reload.
    await enterWord(page, device, ladder[1]);
    await waitForAnnouncement(page, "1 step so far");
    await clickButton(page, "Undo");
    await waitForAnnouncement(page, "Took back");
    await enterWord(page, device, ladder[1]);
    await waitForAnnouncement(page, "1 step so far");
    await page.reload();
    assert.deepEqual(await readLadder(page, "Your ladder"), [ladder[0], ladder[1], ladder[steps]]);

    // A hint has two stages.
    await clickButton(page, "Hint");
    await waitForAnnouncement(page, /Change letter \d/);
    await checkView(page, "play");
    await clickButton(page, "Show word");
    await waitForAnnouncement(page, `Try “${ladder[2]}”`);

    // A win can be shared.
    for (let step = 2; step <= steps; step++) {
      await enterWord(page, device, ladder[step]);
      await waitForAnnouncement(page, step < steps ? `${step} steps so far` : "Solved at par");
    }
    await checkView(page, "won");
    await clickButton(page, "Share");
    await waitForAnnouncement(page, "Copied");
    const sharedText = await page.evaluate(() => navigator.clipboard.readText());
    assert.deepEqual(sharedText.split("\n"), [
      `Word Ladder 2027-01-07: ${steps} steps, par ${steps}, 2 hints`,
      "🟢".repeat(steps),
      `${english.url}#/play?date=2027-01-07`,
    ]);

    // The next day remembers it.
    await page.clock.setFixedTime(new Date("2027-01-08T09:00Z"));
    await page.reload();
    await page.getByText("Streak: 1 day").waitFor();
    await page.getByRole("link", { name: "Earlier days" }).click();
    await page.getByRole("link", { name: /7 Jan.*Solved/ }).waitFor();
    await checkView(page, "days");
  });

  test(`${device}: practice, giving up, and a puzzle of one's own`, async (t) => {
    const page = await openPage(t, browser, device, `${english.url}#/practice`);
    await page.getByLabel("Letters").selectOption("5");
    await page.getByLabel("Par").selectOption("6");
    await clickButton(page, "New puzzle");
    await clickButton(page, "Give up");
    await clickButton(page, "Really give up?");
    const answer = await readLadder(page, "At par");
    assert.equal(answer[0].length, 5);
    assert.equal(answer.length - 1, 6);

    await page.getByRole("link", { name: "Your own" }).click();
    await page.getByLabel("From").fill("Cold");
    await page.getByLabel("To", { exact: true }).fill("warm");
    await clickButton(page, "Make a link");
    await page.getByRole("link", { name: "Play it" }).click();
    await waitForAnnouncement(page, "From cold to warm, one letter at a time. Par 4.");
  });

  test(`${device}: solve and compare`, async (t) => {
    const page = await openPage(t, browser, device, `${english.url}#/solve`);

    // A misspelt word gets a suggestion.
    await page.getByLabel("From").fill("cold");
    await page.getByLabel("To", { exact: true }).fill("wram");
    await page.keyboard.press("Enter");
    await page.getByRole("alert").getByRole("link", { name: "warm" }).waitFor();
    await checkView(page, "no-ladder");
    await page.getByRole("link", { name: "warm" }).click();
    assert.deepEqual(await readLadder(page, "The ladder"), ["cold", "cord", "card", "ward", "warm"]);
    assert.deepEqual(await page.locator(".changed").allTextContents(), ["r", "a", "w", "m"]);
    await checkView(page, "solve");

    await page.getByLabel("Words to avoid").fill("card");
    await clickButton(page, "Solve");
    await waitForAnnouncement(page, "cold, cord, word, ward, warm");

    await page.locator("main").getByRole("link", { name: "Compare" }).click();
    await waitForAnnouncement(page, /Naive: .*Bidirectional: /);
    const visited = await page.locator(".figures div:nth-child(2) dd").allTextContents();
    const [, visitedByBfs, visitedByBidirectional] = visited.map((count) => Number(count.replace(",", "")));
    assert.ok(visitedByBfs > 3 * visitedByBidirectional, visited.join(" "));
    const timed = await (await fetch(`${english.url}api/bench?from=cold&to=warm&naive-time=1ms`)).json();
    assert.equal(visitedByBidirectional, timed.algorithms[2].words_visited);
    await checkView(page, "compare");

    await page.goto(`${english.url}#/solve?from=ladder&to=heaven&moves=edit&familiar=true`);
    await waitForAnnouncement(page, /steps: ladder, .* heaven/);
    await checkView(page, "edit-moves");
  });

  test(`${device}: hundreds of millions of ladders stay readable`, async (t) => {
    const words = allBinaryWords(12);
    const server = await startServer({ words });
    t.after(server.stop);
    const page = await openPage(t, browser, device, `${server.url}#/solve?from=${words[0]}&to=${words.at(-1)}`);
    await page.getByRole("heading", { name: "479,001,600 shortest ladders" }).waitFor();
    const rows = 13;
    const maxBoxesPerRow = 8;
    assert.ok(await page.locator(".picture rect").count() <= rows * maxBoxesPerRow);
    await checkView(page, "many");
  });
}

test("Korean, through an input method, with too few words for a daily puzzle", async (t) => {
  // These words have no neighbours. They give the dictionary too many letters for keys on the page.
  const fillerWords = Array.from({ length: 60 }, (_, i) => String.fromCodePoint(0xb000 + i, 0xc800 + i));
  const server = await startServer({ words: ["사과", "사람", "바람", "바다", ...fillerWords] });
  t.after(server.stop);
  const page = await openPage(t, browser, "phone", server.url);
  await page.getByRole("heading", { name: "No daily puzzle" }).waitFor();

  await page.goto(`${server.url}#/play?from=사과&to=바다`);
  await page.getByRole("textbox").focus();
  const inputMethod = await page.context().newCDPSession(page);
  await inputMethod.send("Input.insertText", { text: "사" });
  for (const text of ["ㄹ", "라", "람"]) {
    await inputMethod.send("Input.imeSetComposition", { text, selectionStart: 1, selectionEnd: 1 });
  }
  assert.deepEqual(await page.locator(".entry .tile").allTextContents(), ["사", "람"]);
  await checkView(page, "korean");
  await inputMethod.send("Input.insertText", { text: "람" });
  await clickButton(page, "Enter");
  await waitForAnnouncement(page, "“사람”: 1 step so far");
});

test("German has its own keys, and words stay text", async (t) => {
  const server = await startServer({ words: ["maße", "muße", "müße", "<b>x", "<i>x"], flags: ["--allow", "<>"] });
  t.after(server.stop);
  const page = await openPage(t, browser, "phone", `${server.url}#/play?from=Maße&to=müße`);
  for (const key of [..."müße", "Enter"]) {
    await clickButton(page, key);
  }
  await waitForAnnouncement(page, "Solved at par");

  await page.goto(`${server.url}#/solve?${new URLSearchParams({ from: "<b>x", to: "<i>x" })}`);
  assert.deepEqual(await readLadder(page, "The ladder"), ["<b>x", "<i>x"]);
  assert.equal(await page.locator("main b, main i").count(), 0);
});

test("a stopped server loses nothing, and a restart gives the same puzzle", async (t) => {
  const firstServer = await startServer();
  t.after(firstServer.stop);
  const puzzle = await fetchDailyPuzzle(firstServer.url, "2027-01-07");
  const page = await openPage(t, browser, "desktop", firstServer.url);
  await page.getByRole("textbox").waitFor();

  await firstServer.stop();
  await page.keyboard.type(`${puzzle.ladder[1]}\n`);
  await waitForAnnouncement(page, "The server is not answering");
  await page.getByRole("link", { name: "Today" }).click();
  await page.getByRole("alert").getByText("not answering").waitFor();
  await checkView(page, "stopped");

  const secondServer = await startServer({ address: new URL(firstServer.url).host });
  t.after(secondServer.stop);
  assert.deepEqual(await fetchDailyPuzzle(secondServer.url, "2027-01-07"), puzzle);
  await page.keyboard.press("Tab");
  await page.getByRole("button", { name: "Try again" }).press("Enter");
  await waitForAnnouncement(page, `From ${puzzle.from} to ${puzzle.to}`);
});
