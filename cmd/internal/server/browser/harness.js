import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { createInterface } from "node:readline";
import axe from "axe-core";
import { chromium } from "playwright-core";

/** @typedef {import("playwright-core").Page} Page */

export const screens = {
  phone: { viewport: { width: 375, height: 740 }, hasTouch: true, isMobile: true, deviceScaleFactor: 2, colorScheme: "dark" },
  desktop: { viewport: { width: 1200, height: 860 }, colorScheme: "light" },
};

export function launch() {
  const executablePath = process.env.PATH.split(delimiter).map((folder) => join(folder, "chromium")).find(existsSync);
  assert.ok(executablePath, "chromium is not on the PATH");
  return chromium.launch({ executablePath, chromiumSandbox: process.getuid?.() !== 0, args: ["--disable-background-networking"] });
}

/** Starts the command that LADDER names, on the built-in English or on some words. @param {string[]} [words] @param {string[]} [flags] */
export async function serve(words, flags = []) {
  const args = ["serve", ...(flags.includes("--addr") ? [] : ["--addr", "127.0.0.1:0"]), ...flags];
  if (words) {
    const list = join(mkdtempSync(join(tmpdir(), "ladder-")), "words.txt");
    writeFileSync(list, words.join("\n"));
    args.push("--words", list, "--input-format", "lines");
  }
  const child = spawn(process.env.LADDER, args, { stdio: ["ignore", "pipe", "ignore"], env: { ...process.env, LADDER_INDEX: "" } });
  const exit = once(child, "exit");
  const [url] = await once(createInterface(child.stdout), "line");
  return { url, stop: () => (child.kill(), exit) };
}

/**
 * Opens a page on a fixed date. Any script error, breach of the security policy or call to another site fails the test.
 * @param {import("node:test").TestContext} t @param {import("playwright-core").Browser} browser @param {keyof screens} screen @param {string} url
 */
export async function open(t, browser, screen, url) {
  const context = await browser.newContext({ ...screens[screen], timezoneId: "UTC", reducedMotion: "reduce", permissions: ["clipboard-read", "clipboard-write"] });
  const page = await context.newPage();
  const faults = [];
  page.setDefaultTimeout(20_000);
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("console", (message) => /Content Security|Trusted/.test(message.text()) && faults.push(message.text()));
  page.on("request", (request) => new URL(request.url()).origin !== new URL(url).origin && faults.push(request.url()));
  t.after(async () => {
    await context.close();
    assert.deepEqual(faults, []);
  });
  await page.clock.setFixedTime(new Date("2027-01-07T09:00Z"));
  await page.goto(url);
  return page;
}

/** Checks a view for accessibility and fit, and saves its picture if SCREENSHOTS names a folder. @param {Page} page @param {string} name */
export async function inspect(page, name) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run({ runOnly: ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa"], preload: false }));
  assert.deepEqual(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`), [], name);
  assert.ok(await page.evaluate((width) => document.documentElement.scrollWidth <= width, page.viewportSize().width), `${name} is wider than the screen`);
  const spilt = await page.locator(".card").evaluateAll((cards) => cards.filter((card) => card.scrollWidth > card.clientWidth).map((card) => card.textContent));
  assert.deepEqual(spilt, [], `${name} spills out of a card`);
  if (process.env.SCREENSHOTS) await page.screenshot({ path: join(process.env.SCREENSHOTS, `${name}-${page.viewportSize().width}.png`), fullPage: true });
}

/** Waits for a screen reader to be told something. @param {Page} page @param {string | RegExp} text */
export function hear(page, text) {
  return page.locator("#announcer", { hasText: text }).waitFor({ state: "attached" });
}

/** @param {Page} page @param {string} name */
export async function wordsOf(page, name) {
  const list = page.getByRole("list", { name, exact: true });
  await list.waitFor();
  return list.locator("[data-word]").evaluateAll((rows) => rows.map((row) => row.dataset.word));
}
