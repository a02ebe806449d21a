// Visits to the page, which record.js makes to a release and released.test.js repeats.

import { readFileSync } from "node:fs";
import { makeMoves, readScreen, waitForGame } from "./driver.js";

/**
 * A visit to a link, and what the release showed at its end.
 * @typedef {object} Visit
 * @property {string} link relative to the server's address
 * @property {string} [now] the time of the visit, if it is not the harness's
 * @property {string[]} [moves] see makeMoves
 * @property {boolean} [random] whether the link draws a new puzzle each time
 * @property {object} [shows]
 * @property {string} [corrected] where what the release showed was wrong
 */

/** The folder of what releases did. */
export const releasedFolder = new URL("released/", import.meta.url);

/**
 * Returns the JSON of a file in that folder.
 * @param {string} name
 */
export function readReleased(name) {
  return JSON.parse(readFileSync(new URL(name, releasedFolder), "utf8"));
}

/**
 * Makes a visit, and returns what the page then shows.
 * @param {import("playwright-core").Page} page
 * @param {string} serverUrl
 * @param {Visit} visit
 */
export async function makeVisit(page, serverUrl, { link, now, moves, random }) {
  // From a blank page, a link loads afresh, as one that a friend has sent does.
  await page.goto("about:blank");
  if (now) {
    await page.clock.setFixedTime(new Date(now));
  }
  await page.goto(serverUrl + link);
  if (moves) {
    await makeMoves(page, moves);
  }
  if (!random) {
    return readScreen(page);
  }
  await waitForGame(page);
  const { view, game } = await readScreen(page);
  return { view, letters: game.from.length, par: game.par };
}

/**
 * Replaces all that the browser has stored for the page's site.
 * @param {import("playwright-core").Page} page
 * @param {Record<string, string>} storage
 */
export function setStorage(page, storage) {
  return page.evaluate((items) => {
    localStorage.clear();
    for (const [key, value] of items) {
      localStorage.setItem(key, value);
    }
  }, Object.entries(storage));
}
