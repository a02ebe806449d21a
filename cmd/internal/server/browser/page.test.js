import assert from "node:assert/strict";
import { after, test } from "node:test";
import { hear, inspect, launch, open, screens, serve, wordsOf } from "./harness.js";

const [browser, english] = await Promise.all([launch(), serve()]);
after(() => Promise.all([browser.close(), english.stop()]));

/** @param {string} url @param {string} date */
async function daily(url, date) {
  return (await (await fetch(`${url}api/daily?date=${date}`)).json()).puzzle;
}

/** @param {import("playwright-core").Page} page @param {string} name */
function press(page, name) {
  return page.getByRole("button", { name, exact: true }).click();
}

for (const screen of Object.keys(screens)) {
  /** A phone uses the keys on the page, and a desktop real ones. @param {import("playwright-core").Page} page @param {string} word */
  async function play(page, word) {
    await page.getByRole("textbox").fill("");
    if (screen === "desktop") return page.keyboard.type(`${word}\n`);
    for (const key of [...word, "Enter"]) await page.getByRole("button", { name: key, exact: true }).tap();
  }

  test(`${screen}: today's puzzle, from first step to streak`, async (t) => {
    const { ladder, steps } = await daily(english.url, "2027-01-07");
    const page = await open(t, browser, screen, english.url);
    await play(page, "zzzz");
    await hear(page, "changes 4 letters");
    await play(page, `q${ladder[0].slice(1)}`);
    await hear(page, "is not in the dictionary");
    await play(page, ladder[1]);
    await hear(page, "1 step so far");
    await press(page, "Undo");
    await hear(page, "Took back");
    await play(page, ladder[1]);
    await hear(page, "1 step so far");
    await page.reload();
    assert.deepEqual(await wordsOf(page, "Your ladder"), [ladder[0], ladder[1], ladder[steps]]);
    await press(page, "Hint");
    await hear(page, /Change letter \d/);
    await inspect(page, "play");
    await press(page, "Show word");
    await hear(page, `Try “${ladder[2]}”`);
    for (let step = 2; step <= steps; step++) {
      await play(page, ladder[step]);
      await hear(page, step < steps ? `${step} steps so far` : "Solved at par");
    }
    await inspect(page, "won");
    await press(page, "Share");
    await hear(page, "Copied");
    assert.equal(await page.evaluate(() => navigator.clipboard.readText()),
      `Word Ladder 2027-01-07: ${steps} steps, par ${steps}, 2 hints\n${"🟢".repeat(steps)}\n${english.url}#/play?date=2027-01-07`);
    await page.clock.setFixedTime(new Date("2027-01-08T09:00Z"));
    await page.reload();
    await page.getByText("Streak: 1 day").waitFor();
    await page.getByRole("link", { name: "Earlier days" }).click();
    await page.getByRole("link", { name: /7 Jan.*Solved/ }).waitFor();
    await inspect(page, "days");
  });

  test(`${screen}: practice, giving up, and a puzzle of one's own`, async (t) => {
    const page = await open(t, browser, screen, `${english.url}#/practice`);
    await page.getByLabel("Letters").selectOption("5");
    await page.getByLabel("Par").selectOption("6");
    await press(page, "New puzzle");
    await press(page, "Give up");
    await press(page, "Really give up?");
    const answer = await wordsOf(page, "At par");
    assert.deepEqual([answer.length, answer[0].length], [7, 5]);
    await page.getByRole("link", { name: "Your own" }).click();
    await page.getByLabel("From").fill("Cold");
    await page.getByLabel("To", { exact: true }).fill("warm");
    await press(page, "Make a link");
    await page.getByRole("link", { name: "Play it" }).click();
    await hear(page, "From cold to warm, one letter at a time. Par 4.");
  });

  test(`${screen}: solve and compare`, async (t) => {
    const page = await open(t, browser, screen, `${english.url}#/solve`);
    await page.getByLabel("From").fill("cold");
    await page.getByLabel("To", { exact: true }).fill("wram");
    await page.keyboard.press("Enter");
    await page.getByRole("alert").getByRole("link", { name: "warm" }).waitFor();
    await inspect(page, "no-ladder");
    await page.getByRole("link", { name: "warm" }).click();
    assert.deepEqual(await wordsOf(page, "The ladder"), ["cold", "cord", "card", "ward", "warm"]);
    assert.deepEqual(await page.locator(".changed").allTextContents(), ["r", "a", "w", "m"]);
    await inspect(page, "solve");
    await page.getByLabel("Words to avoid").fill("card");
    await press(page, "Solve");
    await hear(page, "cold, cord, word, ward, warm");
    await page.locator("main").getByRole("link", { name: "Compare" }).click();
    await hear(page, /Naive: .*Bidirectional: /);
    const visited = await page.locator(".figures div:nth-child(2) dd").allTextContents();
    assert.ok(Number(visited[1].replace(",", "")) > 3 * Number(visited[2]), visited.join(" "));
    await inspect(page, "compare");
    await page.goto(`${english.url}#/solve?from=ladder&to=heaven&moves=edit&familiar=true`);
    await hear(page, /steps: ladder, .* heaven/);
    await inspect(page, "edit-moves");
  });

  test(`${screen}: hundreds of millions of ladders stay readable`, async (t) => {
    const cube = await serve(Array.from({ length: 4096 }, (_, n) => n.toString(2).padStart(12, "0").replaceAll("0", "a").replaceAll("1", "b")));
    t.after(cube.stop);
    const page = await open(t, browser, screen, `${cube.url}#/solve?from=${"a".repeat(12)}&to=${"b".repeat(12)}`);
    await page.getByRole("heading", { name: "479,001,600 shortest ladders" }).waitFor();
    assert.ok(await page.locator(".picture rect").count() <= 13 * 8);
    await inspect(page, "many");
  });
}

test("Korean, through an input method, with too few words for a daily puzzle", async (t) => {
  const korean = await serve(["사과", "사람", "바람", "바다", ...Array.from({ length: 60 }, (_, n) => String.fromCodePoint(0xb000 + n, 0xc800 + n))]);
  t.after(korean.stop);
  const page = await open(t, browser, "phone", korean.url);
  await page.getByRole("heading", { name: "No daily puzzle" }).waitFor();
  await page.goto(`${korean.url}#/play?from=사과&to=바다`);
  await page.getByRole("textbox").focus();
  const inputMethod = await page.context().newCDPSession(page);
  await inputMethod.send("Input.insertText", { text: "사" });
  for (const text of ["ㄹ", "라", "람"]) await inputMethod.send("Input.imeSetComposition", { text, selectionStart: 1, selectionEnd: 1 });
  assert.deepEqual(await page.locator(".entry .tile").allTextContents(), ["사", "람"]);
  await inspect(page, "korean");
  await inputMethod.send("Input.insertText", { text: "람" });
  await press(page, "Enter");
  await hear(page, "“사람”: 1 step so far");
});

test("German has its own keys, and words stay text", async (t) => {
  const german = await serve(["maße", "muße", "müße", "<b>x", "<i>x"], ["--allow", "<>"]);
  t.after(german.stop);
  const page = await open(t, browser, "phone", `${german.url}#/play?from=Maße&to=müße`);
  for (const key of [..."müße", "Enter"]) await press(page, key);
  await hear(page, "Solved at par");
  await page.goto(`${german.url}#/solve?from=${encodeURIComponent("<b>x")}&to=${encodeURIComponent("<i>x")}`);
  assert.deepEqual(await wordsOf(page, "The ladder"), ["<b>x", "<i>x"]);
  assert.equal(await page.locator("main b, main i").count(), 0);
});

test("a stopped server loses nothing, and a restart gives the same puzzle", async (t) => {
  const first = await serve();
  t.after(first.stop);
  const puzzle = await daily(first.url, "2027-01-07");
  const page = await open(t, browser, "desktop", first.url);
  await page.getByRole("textbox").waitFor();
  await first.stop();
  await page.keyboard.type(`${puzzle.ladder[1]}\n`);
  await hear(page, "The server is not answering");
  await page.getByRole("link", { name: "Today" }).click();
  await page.getByRole("alert").getByText("not answering").waitFor();
  await inspect(page, "stopped");
  const second = await serve(undefined, ["--addr", new URL(first.url).host]);
  t.after(second.stop);
  assert.deepEqual(await daily(second.url, "2027-01-07"), puzzle);
  await page.keyboard.press("Tab");
  await page.getByRole("button", { name: "Try again" }).press("Enter");
  await hear(page, `From ${puzzle.from} to ${puzzle.to}`);
});
