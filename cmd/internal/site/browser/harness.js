// Starting the server and the browser, and checking any view.

/** @import { TestContext } from "node:test" */
/** @import { Browser, Page } from "playwright-core" */

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { delimiter, extname, join } from "node:path";
import { createInterface } from "node:readline";
import axe from "axe-core";
import { chromium } from "playwright-core";

/** The devices that the page is tested on. */
export const devices = {
  phone: {
    viewport: { width: 375, height: 740 },
    hasTouch: true,
    isMobile: true,
    deviceScaleFactor: process.env.SCREENSHOTS ? 2 : 1,
    colorScheme: "dark",
  },
  desktop: {
    viewport: { width: 1200, height: 860 },
    colorScheme: "light",
  },
};

/** Starts the Chromium that is on the PATH. Its headless shell, if there is one, is much the quicker. */
export function launchBrowser() {
  const candidates = ["chromium-headless-shell", "chromium"].flatMap((name) => {
    return process.env.PATH.split(delimiter).map((folder) => join(folder, name));
  });
  const executablePath = candidates.find(existsSync);
  assert.ok(executablePath, "chromium is not on the PATH");
  const isRoot = process.getuid?.() === 0;
  return chromium.launch({ executablePath, chromiumSandbox: !isRoot, args: ["--disable-background-networking"] });
}

/**
 * Starts the server of the command that LADDER names. Returns its URL, and a function that stops it.
 * @param {object} [options]
 * @param {string[]} [options.words] its dictionary, in place of the built-in English
 * @param {string} [options.address] where it listens, in place of a free port
 * @param {string[]} [options.flags] any further ones
 */
export async function startServer({ words, address = "127.0.0.1:0", flags = [] } = {}) {
  const args = ["serve", "--addr", address, ...flags];
  if (words) {
    const listPath = join(mkdtempSync(join(tmpdir(), "ladder-")), "words.txt");
    writeFileSync(listPath, words.join("\n"));
    args.push("--words", listPath, "--input-format", flags.includes("--sounds") ? "tsv" : "lines");
  }
  const child = spawn(process.env.LADDER, args, {
    stdio: ["ignore", "pipe", "ignore"],
    env: { ...process.env, LADDER_INDEX: "" },
  });
  const exited = once(child, "exit");
  const [url] = await once(createInterface(child.stdout), "line");
  async function stop() {
    child.kill();
    await exited;
  }
  return { url, stop };
}

/**
 * Opens a page with empty storage, on 7 January 2027.
 * Any script error, breach of the security policy or request to another site fails the test.
 * @param {TestContext} t
 * @param {Browser} browser
 * @param {keyof devices} device
 * @param {string} url
 */
export async function openPage(t, browser, device, url) {
  const context = await browser.newContext({
    ...devices[device],
    timezoneId: "UTC",
    reducedMotion: "reduce",
    permissions: ["clipboard-read", "clipboard-write"],
  });
  const page = await context.newPage();
  page.setDefaultTimeout(20_000);

  const faults = [];
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("console", (message) => {
    if (/Content Security|Trusted/.test(message.text())) {
      faults.push(message.text());
    }
  });
  page.on("request", (request) => {
    if (new URL(request.url()).origin !== new URL(url).origin) {
      faults.push(request.url());
    }
  });
  t.after(async () => {
    await context.close();
    assert.deepEqual(faults, []);
  });

  await page.clock.setFixedTime(new Date("2027-01-07T09:00Z"));
  await page.goto(url);
  return page;
}

/**
 * Serves a folder as a plain web host would, under a path of its own, with or without its last slash.
 * Returns its URL, and a function that stops it. Set its answer to a handler, to have that answer every request.
 * @param {string} folder
 */
export async function startFileServer(folder) {
  const prefix = "/games/ladder";
  const types = { html: "text/html", js: "text/javascript", css: "text/css", svg: "image/svg+xml", png: "image/png" };
  /** The paths that have been given. */
  const served = new Set();
  const host = { served, stop, answer: undefined };
  const server = createServer((request, response) => {
    const { pathname } = new URL(request.url, "http://localhost");
    const file = join(folder, pathname.slice(prefix.length + 1) || "index.html");
    if (host.answer) {
      host.answer(response);
    } else if (pathname.startsWith(prefix) && existsSync(file)) {
      served.add(file);
      const type = types[extname(file).slice(1)] ?? "application/json";
      response.writeHead(200, { "Content-Type": type, "Cache-Control": "no-store" }).end(readFileSync(file));
    } else {
      response.writeHead(404).end();
    }
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  function stop() {
    server.close();
    server.closeAllConnections();
  }
  return Object.assign(host, { url: `http://127.0.0.1:${server.address().port}${prefix}/` });
}

/**
 * Returns a function that opens a folder's game, on a host of its own.
 * @param {Browser} browser
 */
export function siteOpener(browser) {
  return async (t, folder, device = "desktop", hash = "") => {
    const host = await startFileServer(folder);
    t.after(host.stop);
    return { host, page: await openPage(t, browser, device, host.url + hash) };
  };
}

/**
 * Checks that all of an element is on the screen, with nothing over it.
 * @param {Page} page
 * @param {import("playwright-core").Locator} locator
 */
export async function assertInView(page, locator) {
  const isInView = (element) => {
    const { top, bottom, left, width } = element.getBoundingClientRect();
    return [top + 4, bottom - 4].every((y) => element.contains(document.elementFromPoint(left + width / 2, y)));
  };
  await page.waitForFunction(isInView, await locator.elementHandle(), { timeout: 3000 });
}

/**
 * Checks that a view is accessible and fits the screen. If SCREENSHOTS names a folder, it saves a picture there.
 * @param {Page} page
 * @param {string} name
 */
export async function checkView(page, name) {
  if (await page.evaluate(() => !window.axe)) {
    await page.evaluate(axe.source);
  }
  const axeOptions = { runOnly: ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa"], preload: false, iframes: false };
  const { violations } = await page.evaluate((options) => window.axe.run(options), axeOptions);
  assert.deepEqual(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`), [], name);

  const screenWidth = page.viewportSize().width;
  const pageWidth = await page.evaluate(() => document.documentElement.scrollWidth);
  assert.ok(pageWidth <= screenWidth, `${name} is wider than the screen`);

  const overflowingTexts = await page.locator(".card").evaluateAll((cards) => {
    const overflowing = cards.filter((card) => card.scrollWidth > card.clientWidth);
    return overflowing.map((card) => card.textContent);
  });
  assert.deepEqual(overflowingTexts, [], `${name} overflows a card`);

  if (process.env.SCREENSHOTS) {
    const path = join(process.env.SCREENSHOTS, `${name}-${screenWidth}.png`);
    await page.screenshot({ path, fullPage: true });
  }
}
