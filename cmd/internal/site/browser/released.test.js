// Links that players have shared, and games that their browsers have saved, must open in every later page.

import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { after, test } from "node:test";
import { launchBrowser, openPage, startServer } from "./harness.js";
import { makeVisit, readReleased, releasedFolder, setStorage } from "./visits.js";

const browser = await launchBrowser();
const server = await startServer();
after(() => Promise.all([browser.close(), server.stop()]));

/**
 * Repeats each visit, from the same storage, and wants what the release showed.
 * @param {import("node:test").TestContext} t
 * @param {import("./visits.js").Visit[]} visits
 * @param {Record<string, string>} storage
 */
async function repeatVisits(t, visits, storage) {
  const page = await openPage(t, browser, "desktop", server.url);
  for (const visit of visits) {
    const name = [`/${visit.link}`, visit.now, visit.moves].filter(Boolean).join(" ");
    await t.test(name, async () => {
      await setStorage(page, storage);
      assert.deepEqual(await makeVisit(page, server.url, visit), visit.shows);
    });
  }
}

test("released links open what they opened", (t) => repeatVisits(t, readReleased("links.json"), {}));

test("games saved by each release open whole", async (t) => {
  const names = readdirSync(releasedFolder).filter((name) => name.startsWith("saved-by-"));
  assert.notEqual(names.length, 0);
  for (const name of names) {
    const { storage, visits } = readReleased(name);
    await t.test(name, (subtest) => repeatVisits(subtest, visits, storage));
  }
});
