// A published game on hosts that are slow, down or odd, and as it is published again.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { gzipSync } from "node:zlib";
import { publish } from "../unit/published.js";
import { makeMoves, waitForAnnouncement, waitForGame } from "./driver.js";
import { launchBrowser, openPage, siteOpener, startFileServer } from "./harness.js";

const browser = await launchBrowser();
after(() => browser.close());
const openSite = siteOpener(browser);

const words = ["cat", "cot", "dot", "dog", "hat", "hot", "cold", "cord", "card", "chart", "chant"];

async function waitUntilKept(page, path) {
  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
  while (!await page.evaluate((kept) => caches.match(kept).then(Boolean), path)) {
    await page.waitForTimeout(50);
  }
}

test("it takes under 100 KB before the first move, and then plays offline", async (t) => {
  const { page, host } = await openSite(t, publish({ today: "2027-01-07" }));
  await waitUntilKept(page, "data/words-4.json");
  const bytes = [...host.served].reduce((sum, file) => sum + gzipSync(readFileSync(file)).length, 0);
  t.diagnostic(`${bytes} bytes gzipped`);
  assert.ok(bytes < 100_000, `${bytes} bytes`);
  assert.equal(await page.getByRole("link", { name: "Solve" }).count(), 0);

  await makeMoves(page, ["(hint)"]);
  await waitUntilKept(page, "data/words-5.json");
  host.stop();
  await page.reload();
  await makeMoves(page, ["(give up)"]);
  await page.goto(`${host.url}#/practice?length=5&steps=3`);
  await waitForAnnouncement(page, "Par 3.");
});

test("after one look, today and tomorrow open on a host that is stalled, in maintenance or gone", async (t) => {
  const folder = publish({ words, schedule: ["2027-01-07 cat dog", "2027-01-08 chart chant"] });
  const { page, host } = await openSite(t, folder);
  await waitUntilKept(page, "data/words-3.json");
  await waitUntilKept(page, "data/words-5.json");

  host.answer = (response) => response.writeHead(200, { "Content-Type": "text/html" }).end("<p>Back soon");
  await page.goto(`${host.url}#/play?from=cold&to=card`);
  await page.getByRole("alert").getByText("not answering").waitFor();
  host.answer = undefined;
  await page.reload();
  await waitForAnnouncement(page, "From cold to card");

  host.answer = () => {};
  await page.goto(host.url);
  await waitForAnnouncement(page, "From cat to dog");
  host.stop();
  await page.clock.setFixedTime(new Date("2027-01-08T09:00Z"));
  await page.reload();
  await waitForAnnouncement(page, "From chart to chant");
});

test("published again, it has the new days, and keeps the past, the win and the streak", async (t) => {
  const folder = publish({ words, schedule: ["2027-01-07 cat dog"] });
  const { page } = await openSite(t, folder);
  await makeMoves(page, ["cot", "dot", "dog"]);
  await waitUntilKept(page, "data/words-3.json");

  const schedule = ["2027-01-07 hat cot", "2027-01-08 hat dot"];
  publish({ folder, words: words.filter((word) => word !== "cat"), schedule, today: "2027-01-08" });
  await page.clock.setFixedTime(new Date("2027-01-08T12:00Z"));
  await page.addInitScript(() => {
    const observer = new MutationObserver(() => {
      if (document.body?.textContent.includes("No daily puzzle")) {
        throw new Error("it said that there was no puzzle");
      }
    });
    observer.observe(document, { subtree: true, childList: true });
  });
  await page.reload();
  await waitForAnnouncement(page, "From hat to dot");
  await page.getByText("Streak: 1 day").waitFor();

  // A new player still gets the past day as it was, though its start is no longer listed.
  await page.evaluate(() => localStorage.clear());
  await page.getByRole("link", { name: "Earlier days" }).click();
  await page.locator(".days a").click();
  await makeMoves(page, ["cot", "dot", "dog"]);
  await waitForAnnouncement(page, "Solved at par");
});

test("it opens without its last slash, and a failed first load is in its own language", async (t) => {
  const host = await startFileServer(publish({ words, schedule: ["2027-01-07 cat dog"] }));
  t.after(host.stop);
  await waitForGame(await openPage(t, browser, "desktop", host.url.slice(0, -1)));

  const french = await startFileServer(publish({ words, flags: ["--language", "fr"] }));
  t.after(french.stop);
  const page = await openPage(t, browser, "desktop", `${french.url}icon.svg`);
  await page.route("**/game.json", (route) => route.abort());
  await page.goto(french.url);
  await page.getByRole("button", { name: "Réessayer" }).waitFor();
});

test("a view that has been left gets no reply, and so cannot act on the one after it", async (t) => {
  const { page } = await openSite(t, publish({ words, schedule: ["2027-01-07 cat dog"] }));
  const outcome = await page.evaluate(async () => {
    const { fetchJson } = await import("./network.js");
    return fetchJson("data/game.json", { signal: AbortSignal.abort() }).then(() => "a reply", ({ name }) => name);
  });
  assert.equal(outcome, "AbortError");
});

test("a day whose every way takes a hidden word says that it has no hint", async (t) => {
  const folder = publish({ words, schedule: ["2027-01-07 cat dog"], flags: ["--hide", "dot"], today: "2027-01-07" });
  const { page } = await openSite(t, folder);
  await page.getByRole("button", { name: "Hint", exact: true }).click();
  await waitForAnnouncement(page, "There is no hint for this puzzle.");
});
