/** @import { Page } from "playwright-core" */

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { clickButton, makeMoves, readLadder, readScreen, waitForAnnouncement, waitForGame } from "./driver.js";
import { allWordsOf } from "../unit/published.js";
import { assertInView, checkView, devices, launchBrowser, openPage, startServer } from "./harness.js";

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
    await clickButton(page, "Show the answer");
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

    await page.goto(`${english.url}#/solve?from=chaos&to=order`);
    await page.getByLabel("A step may").selectOption("change,anagram");
    await clickButton(page, "Solve");
    await waitForAnnouncement(page, /^9 steps: chaos, .* order/);
    assert.ok(await page.getByText(": rearranged").count() > 0);
    await checkView(page, "anagram-moves");
  });

  test(`${device}: hundreds of millions of ladders stay readable`, async (t) => {
    const words = allWordsOf("ab", 12);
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

test("a game goes on while the server is stopped, and another dictionary on its port has its own", async (t) => {
  const firstServer = await startServer();
  t.after(firstServer.stop);
  const puzzle = await fetchDailyPuzzle(firstServer.url, "2027-01-07");
  const page = await openPage(t, browser, "desktop", firstServer.url);
  await waitForGame(page);

  await firstServer.stop();
  await makeMoves(page, puzzle.ladder.slice(1));
  await page.getByText("Streak: 1 day").waitFor();
  await page.goto(`${firstServer.url}#/play?from=cat&to=dog`);
  await page.getByRole("alert").getByText("not answering").waitFor();
  await checkView(page, "stopped");

  const address = new URL(firstServer.url).host;
  const secondServer = await startServer({ address, words: allWordsOf("áéç", 4) });
  t.after(secondServer.stop);
  await page.getByRole("link", { name: "Today" }).click();
  await page.getByRole("button", { name: "ç", exact: true }).waitFor();
  const { game } = await readScreen(page);
  assert.deepEqual([game.status, game.streak], ["playing", 0]);
});

test("a server that hangs is reported", async (t) => {
  const page = await openPage(t, browser, "desktop", `${english.url}#/solve`);
  await page.clock.install();
  await page.route("**/api/**", () => {});
  await page.goto(`${english.url}#/solve?from=cold&to=warm`);
  await page.locator("[data-result]").getByText("Loading…").waitFor();
  await page.clock.runFor(4000);
  await page.getByText("taking a long time").waitFor();
  await page.clock.runFor(12_000);
  await page.getByRole("alert").getByText("not answering").waitFor();
});

/**
 * Holds back the files whose URL matches, and returns a function that lets them through.
 * @param {Page} page
 * @param {string} pattern
 */
async function holdBack(page, pattern) {
  let release;
  const released = new Promise((resolve) => {
    release = resolve;
  });
  await page.route(pattern, (route) => released.then(() => route.continue()));
  return release;
}

for (const [left, slowFile] of [["solve", "**/solve.js"], ["practice?length=7&steps=3", "**/words-7.json*"]]) {
  test(`${left}, left while it loads, does not replace the next view`, async (t) => {
    const page = await openPage(t, browser, "desktop", english.url);
    await waitForGame(page);
    const release = await holdBack(page, slowFile);
    await Promise.all([page.waitForRequest(slowFile), page.goto(`${english.url}#/${left}`)]);
    await page.goto(`${english.url}#/own`);
    const heading = page.getByRole("heading", { level: 1 });
    await heading.getByText("Set your own").waitFor();

    await Promise.all([page.waitForResponse(slowFile), release()]);
    // Nothing should happen, so there is nothing else to wait for.
    await page.waitForTimeout(500);
    assert.deepEqual(await heading.allTextContents(), ["Set your own"]);
  });
}

test("Solve on a phone that is turned", async (t) => {
  const page = await openPage(t, browser, "phone", `${english.url}#/solve`);
  await page.setViewportSize({ width: 844, height: 390 });
  await page.goto(`${english.url}#/solve?from=fire&to=home&familiar=true`);
  const ladder = await readLadder(page, "The ladder");
  await assertInView(page, page.locator(".ladder li").first());
  assert.deepEqual(await page.locator(".picture .best text").allTextContents(), ladder);

  await page.setViewportSize({ width: 390, height: 844 });
  await page.waitForFunction(() => {
    const svg = document.querySelector(".picture svg");
    return svg.viewBox.baseVal.width <= svg.parentElement.clientWidth;
  });
  await checkView(page, "turned");
});

test("Solve prefers a clean ladder, names every typo alike, and shows no stale answer", async (t) => {
  const page = await openPage(t, browser, "desktop", `${english.url}#/solve?from=duck&to=fire&avoid=wram`);
  const clean = await (await fetch(`${english.url}api/solve?from=duck&to=fire&clean=true`)).json();
  assert.deepEqual(await readLadder(page, "The ladder"), clean.ladder);
  await page.getByText("“wram” is not in the dictionary. Did you mean").waitFor();

  await page.locator("main").getByRole("link", { name: "Compare" }).click();
  await page.getByText("do not avoid wram").waitFor();
  await page.getByLabel("To", { exact: true }).fill("fi4e");
  await page.locator(".runs").waitFor({ state: "hidden" });
  await clickButton(page, "Compare");
  await page.getByText("“fi4e” is not in the dictionary.").waitFor();

  await page.goto(`${english.url}#/solve?from=cat&to=horse`);
  await waitForAnnouncement(page, /^No ladder$/);
});

test("Back keeps the place in a long ladder", async (t) => {
  const page = await openPage(t, browser, "phone", `${english.url}#/solve?from=winter&to=summer&familiar=true`);
  const link = page.locator("main").getByRole("link", { name: "Compare" });
  await link.scrollIntoViewIfNeeded();
  const place = await page.evaluate(() => scrollY);
  assert.ok(place > 300);
  await link.click();
  await page.getByRole("heading", { name: "Three ways" }).waitFor();
  await page.goBack();
  await page.waitForFunction((wanted) => Math.abs(scrollY - wanted) < 2, place);
});
