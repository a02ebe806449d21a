// A teacher's job and a student's, on a server.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { clickButton, waitForAnnouncement, waitForGame } from "./driver.js";
import { checkView, launchBrowser, openPage, startServer } from "./harness.js";

const browser = await launchBrowser();
const english = await startServer();
after(() => Promise.all([browser.close(), english.stop()]));

/** Returns the sheet, and the ladders of its key, once it can be edited. */
async function readSheet(page) {
  const sheet = page.frameLocator(".sheet");
  await sheet.getByRole("textbox").first().waitFor();
  return { sheet, key: await sheet.locator(".answers li").allTextContents() };
}

test("a teacher makes a sheet by keyboard, edits it, prints it and comes back to it", async (t) => {
  const page = await openPage(t, browser, "phone", `${english.url}#/worksheet`);
  await readSheet(page);
  await page.getByLabel("Frame").fill("CVC");
  await page.keyboard.press("Enter");
  await page.waitForURL(/frame=CVC.*ladders=/);
  const { sheet, key } = await readSheet(page);
  assert.match(key.join("\n"), /^(([^aeiou][aeiou][^aeiouwry]( – |$|\n)){7}){3}$/);

  await sheet.getByRole("button", { name: "Draw ladder 2 again" }).press("Enter");
  await sheet.getByText(key[1]).waitFor({ state: "detached" });
  const { key: redrawn } = await readSheet(page);
  assert.deepEqual(redrawn.map((ladder, i) => ladder === key[i]), [true, false, true]);

  const clue = "<b>my</b> own & \"best\"";
  await sheet.getByRole("textbox").first().fill(clue);
  await page.keyboard.press("Tab");
  await checkView(page, "worksheet");
  await page.reload();
  assert.deepEqual((await readSheet(page)).key, redrawn);
  assert.equal(await sheet.getByRole("textbox").first().textContent(), clue);

  await sheet.locator("body").evaluate(() => {
    window.print = () => document.body.append("Printed");
  });
  await clickButton(page, "Print, with the key");
  await sheet.getByText("Printed").waitFor();
});

test("a spelling list and a teacher's own ladders make sheets, and their faults are named", async (t) => {
  const page = await openPage(t, browser, "desktop", `${english.url}#/worksheet`);
  await page.getByLabel("Sheet of").selectOption("spelling");
  await page.getByLabel("Spelling list", { exact: true }).fill("1. Ship\n2. shop\n3. fish\n4. frend");
  await clickButton(page, "Make the sheet");
  await page.getByRole("status").getByText("These are in no chain: frend.").first().waitFor();
  const { key } = await readSheet(page);
  assert.ok(["ship", "shop", "fish"].every((word) => key.join(" ").includes(word)), key);
  await checkView(page, "spelling");

  await page.getByLabel("Sheet of").selectOption("own");
  await page.getByLabel("Ladders, one a line").fill("cat cot dot\ncat -> dog");
  await clickButton(page, "Make the sheet");
  await page.locator(".problem", { hasText: "line 2: step 1 changes" }).waitFor();

  await page.getByLabel("Ladders, one a line").fill("cat cot\nhot cot");
  await clickButton(page, "Make the sheet");
  const twice = page.frameLocator(".sheet").getByRole("textbox", { name: "The clue for cot" });
  await twice.first().fill("a small bed");
  assert.deepEqual(await twice.allTextContents(), ["a small bed", "a small bed"]);
  await page.waitForURL(/small/);
  await page.getByLabel("Title").fill("Beds");
  await clickButton(page, "Make the sheet");
  await page.frameLocator(".sheet").getByRole("heading", { name: "Beds" }).first().waitFor();
  assert.equal(await twice.first().textContent(), "a small bed");

  await page.goto(`${english.url}#/worksheet?kind=puzzles&n=2&steps=4&length=4`);
  assert.deepEqual((await readSheet(page)).key.map((ladder) => ladder.split(" – ").length), [5, 5]);
});

test("a student runs the exercise, and steps through its levels", async (t) => {
  const page = await openPage(t, browser, "phone", `${english.url}#/compare`);
  await page.getByRole("link", { name: "six-word exercise" }).press("Enter");
  await page.getByText("That is 5 words").waitFor();
  await page.getByRole("heading", { name: "Without it: 6 comparisons" }).waitFor();
  await page.getByRole("button", { name: "Next level" }).press("Enter");
  assert.deepEqual(await page.locator(".patterns td").allTextContents(), ["dot lot", "no other word", "no other word"]);
  await checkView(page, "lesson");

  await page.getByLabel("Your own list").fill("wordList = [\"hot\",\"dot\",\"<b>\"]");
  await clickButton(page, "Compare");
  await page.getByText("“cog” is not in the list.").waitFor();
  await page.getByText("1 other item in it").waitFor();
});

test("the bars of each search sum to its words visited", async (t) => {
  const page = await openPage(t, browser, "desktop", `${english.url}#/compare?from=chaos&to=order`);
  await waitForAnnouncement(page, /Bidirectional: /);
  const numbersIn = async (locator) => (await locator.allTextContents()).map((text) => Number(text.replace(",", "")));
  const visited = await numbersIn(page.locator(".figures div:nth-child(2) dd"));
  const sums = [];
  for (const chart of await page.locator(".levels").all()) {
    sums.push((await numbersIn(chart.locator("td"))).reduce((sum, count) => sum + count));
  }
  assert.deepEqual(sums, [visited[0], visited[0], visited[2]]);
  assert.equal(visited[1], visited[0]);
  await checkView(page, "chaos");
});

test("Solve speaks of sounds, and shows the moves that it uses", async (t) => {
  const words = ["night\tN AY T", "knight\tN AY T", "eye\tAY"];
  const server = await startServer({ words, flags: ["--sounds"] });
  t.after(server.stop);
  const page = await openPage(t, browser, "desktop", `${server.url}#/solve?from=night&to=knight&moves=anagram,edit`);
  await page.getByText("have the same sounds").waitFor();
  assert.equal(await page.getByLabel("A step may").inputValue(), "edit,anagram");
  await page.goto(`${server.url}#/compare?from=night&to=knight`);
  await page.getByRole("heading", { name: "Naive" }).waitFor();
  assert.ok(await page.getByText("have the same sounds").isVisible());
  await page.goto(`${server.url}#/solve?from=night&to=eye&moves=anagram`);
  await page.getByText("a step only rearranges the sounds").waitFor();
});

test("a view that could not be loaded says so, and comes once the server is back", async (t) => {
  const page = await openPage(t, browser, "desktop", english.url);
  await waitForGame(page);
  await page.route("**/explore/*.js", (route) => route.abort());
  await page.getByRole("link", { name: "Solve" }).click();
  await page.getByRole("alert").getByText("not answering").waitFor();
  await page.unrouteAll();
  await clickButton(page, "Try again");
  await page.getByRole("heading", { name: "Solve a ladder" }).waitFor();
});
