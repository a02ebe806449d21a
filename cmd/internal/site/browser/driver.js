// How to play the page and read what it shows. The tests of the released links and games know the page only
// through this file, so a new page needs a new driver and keeps the data in released/.

/** @import { Page } from "playwright-core" */

/**
 * What the page shows, in terms that do not depend on its markup or its wording.
 * @typedef {object} Screen
 * @property {string} view play, days, practice, own, solve or compare
 * @property {Record<string, string>} [form] the values that are filled in
 * @property {Game} [game]
 * @property {Record<string, string>} [days] the status of each earlier day that has a game
 * @property {string} [sharedLink] the link to a puzzle of one's own
 * @property {string[]} [ladder]
 * @property {string} [ladders] how many shortest ladders there are
 * @property {string} [refusal] why there is no game or result
 */

/**
 * A game as the player sees it.
 * @typedef {object} Game
 * @property {string} from
 * @property {string} to
 * @property {number} par
 * @property {string[]} words
 * @property {"playing" | "won" | "gave-up"} status
 * @property {number} streak
 * @property {number} [hints] this and the rest show only when the game is over
 * @property {string[]} [answer]
 * @property {string} [marks] for each step, whether it came nearer
 * @property {string} [sharedLink]
 */

const viewsByTitle = {
  "Play": "play",
  "Earlier days": "days",
  "Practice": "practice",
  "Set your own": "own",
  "Solve": "solve",
  "Compare": "compare",
};

const refusalsByText = {
  "Not yet": "future-date",
  "Too easy": "same-word",
  "No ladder": "no-ladder",
  "No puzzle of that length": "no-puzzle",
};

/**
 * Clicks a button.
 * @param {Page} page
 * @param {string} name
 */
export function clickButton(page, name) {
  return page.getByRole("button", { name, exact: true }).click();
}

/**
 * Waits for a screen reader to be told something.
 * @param {Page} page
 * @param {string | RegExp} text
 */
export function waitForAnnouncement(page, text) {
  return page.locator("#announcer", { hasText: text }).waitFor({ state: "attached" });
}

/**
 * Returns the words of a ladder, once it is on the screen.
 * @param {Page} page
 * @param {string | RegExp} name its label
 * @returns {Promise<string[]>}
 */
export async function readLadder(page, name) {
  const list = page.getByRole("list", { name, exact: true });
  await list.waitFor();
  return list.locator("[data-word]").evaluateAll((rows) => rows.map((row) => row.dataset.word));
}

/**
 * Waits until a game is on the screen.
 * @param {Page} page
 */
export function waitForGame(page) {
  return page.getByRole("list", { name: "Your ladder" }).waitFor();
}

/**
 * Makes moves in the open game.
 * @param {Page} page
 * @param {string[]} moves each a word, or one of "(hint)", "(undo)" and "(give up)"
 */
export async function makeMoves(page, moves) {
  await waitForGame(page);
  for (const move of moves) {
    if (move === "(hint)") {
      await clickButton(page, "Hint");
      await waitForAnnouncement(page, "Change letter");
    } else if (move === "(undo)") {
      await clickButton(page, "Undo");
    } else if (move === "(give up)") {
      await clickButton(page, "Give up");
      await clickButton(page, "Show the answer");
    } else {
      await page.getByRole("textbox").fill(move);
      await page.getByRole("textbox").press("Enter");
      await waitForAnnouncement(page, new RegExp(`“${move}”: |Solved`));
    }
  }
}

/**
 * Returns the links that are on the screen.
 * @param {Page} page
 * @returns {Promise<string[]>}
 */
export function readLinks(page) {
  return page.locator("a").evaluateAll((links) => links.map((link) => link.hash));
}

/**
 * Returns what the page shows, once it has loaded.
 * @param {Page} page
 * @returns {Promise<Screen>}
 */
export async function readScreen(page) {
  await page.locator("main > :is(h1, nav)").first().waitFor();
  await page.getByText("Loading…").waitFor({ state: "detached" });
  const title = await page.title();
  const screen = {
    view: viewsByTitle[title.split(" · ")[0]],
    form: await readForm(page),
    game: await readGame(page),
    days: await readDays(page),
    sharedLink: linkIn(await textOf(page, ".shared")),
    ...await readSolution(page),
    ...await readComparison(page),
    refusal: await readRefusal(page),
  };
  // The round trip drops what is undefined, as recording does.
  return JSON.parse(JSON.stringify(screen));
}

/** Returns the text of all that a selector matches, which may be nothing. */
async function textOf(page, selector) {
  const texts = await page.locator(selector).allTextContents();
  return texts.join("\n");
}

/** Returns the link in a text, without the server's address. */
function linkIn(text) {
  return text.match(/#\/\S*/)?.[0];
}

async function readForm(page) {
  const fields = await page.locator("form").evaluateAll((forms) => forms.flatMap((form) => [...new FormData(form)]));
  const filled = fields.filter(([, value]) => value !== "");
  return filled.length > 0 ? Object.fromEntries(filled) : undefined;
}

async function readGame(page) {
  const text = await textOf(page, "main");
  const task = text.match(/From (\S+) to (\S+), one letter at a time\. Par (\d+)\./);
  if (!task) {
    return undefined;
  }
  const puzzle = { from: task[1], to: task[2], par: Number(task[3]) };
  const words = await readLadder(page, "Your ladder");
  if (await page.getByRole("textbox").count() === 0) {
    return { ...puzzle, words, ...await readSummary(page) };
  }
  return {
    ...puzzle,
    words: words.slice(0, -1), // The last row is the target.
    status: "playing",
    streak: Number(text.match(/Streak: (\d+)/)?.[1] ?? 0),
  };
}

async function readSummary(page) {
  const verdict = await textOf(page, "main h2");
  const [, , hints, streak] = await page.locator(".figures dd").allTextContents();
  await clickButton(page, "Share");
  await waitForAnnouncement(page, "Copied");
  const shared = await page.evaluate(() => navigator.clipboard.readText());
  return {
    status: verdict.startsWith("Solved") ? "won" : "gave-up",
    streak: Number(streak),
    hints: Number(hints),
    answer: await readLadder(page, /At par|One answer/),
    marks: shared.match(/[🟢🟨🔻]+/u)?.[0] ?? "",
    sharedLink: linkIn(shared),
  };
}

async function readDays(page) {
  const statusesByLabel = { "Begun": "playing", "Solved ✓": "won", "Gave up": "gave-up" };
  const days = {};
  for (const [label, status] of Object.entries(statusesByLabel)) {
    for (const day of await page.locator(".days a", { hasText: label }).all()) {
      const link = await day.getAttribute("href");
      days[link.split("date=")[1]] = status;
    }
  }
  return Object.keys(days).length > 0 ? days : undefined;
}

async function readSolution(page) {
  if (await page.locator(".results").count() === 0) {
    return {};
  }
  const heading = await textOf(page, ".results section:last-child h2");
  return {
    ladder: await readLadder(page, "The ladder"),
    ladders: heading.startsWith("The only") ? "1" : heading.replace(/\D/g, ""),
  };
}

async function readComparison(page) {
  if (await page.locator(".levels").count() === 0) {
    return {};
  }
  const text = await textOf(page, "main p");
  return { ladder: text.match(/steps?: (.*)/)?.[1].split(" → ") };
}

async function readRefusal(page) {
  const text = await textOf(page, "main");
  for (const [phrase, refusal] of Object.entries(refusalsByText)) {
    if (text.includes(phrase)) {
      return refusal;
    }
  }
  return await page.getByRole("alert").count() > 0 ? "error" : undefined;
}
