// Records the page of the command that LADDER names, as that of RELEASE. "make pin" runs it. In released/:
//
//   links.json             has every kind of link. Each one's "shows" is rewritten.
//   games.json             says which games to play, and which visits to make afterwards.
//   saved-by-RELEASE.json  gets the storage that those games left, and what the visits showed. Older ones stay.

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { after, test } from "node:test";
import { readLinks } from "./driver.js";
import { launchBrowser, openPage, startServer } from "./harness.js";
import { makeVisit, readReleased, releasedFolder, setStorage } from "./visits.js";

assert.ok(process.env.RELEASE, "RELEASE is not set");
const browser = await launchBrowser();
const server = await startServer();
after(() => Promise.all([browser.close(), server.stop()]));

function writeReleased(name, value) {
  writeFileSync(new URL(name, releasedFolder), `${JSON.stringify(value, null, 2)}\n`);
}

/** Returns a link's path and the names of its parameters. */
function kindOf(link) {
  const [path, query] = link.split("?");
  const names = [...new URLSearchParams(query).keys()];
  return `${path}?${names.sort().join("&")}`;
}

/** Fills in what each visit shows. It adds to links any kind of link that the page offers and that they lack. */
async function recordVisits(page, visits, storage, links) {
  for (const visit of visits) {
    await setStorage(page, storage);
    visit.shows = await makeVisit(page, server.url, visit);
    for (const link of await readLinks(page)) {
      if (!links.some((known) => kindOf(known.link) === kindOf(link))) {
        links.push({ link });
      }
    }
  }
}

test("record the saved games and the links", async (t) => {
  const page = await openPage(t, browser, "desktop", server.url);
  const { games, visits } = readReleased("games.json");
  for (const game of games) {
    await makeVisit(page, server.url, game);
  }
  const items = await page.evaluate(() => Object.entries(localStorage));
  const storage = Object.fromEntries(items.sort());
  const links = readReleased("links.json");
  await recordVisits(page, visits, storage, links);
  writeReleased(`saved-by-${process.env.RELEASE}.json`, { storage, visits });

  const freshPage = await openPage(t, browser, "desktop", server.url);
  await recordVisits(freshPage, links, {}, links);
  writeReleased("links.json", links);
});
