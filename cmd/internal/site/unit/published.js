// Publishing a game with the command that LADDER names, and opening it with no browser.

import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Catalog } from "../page/catalog.js";

const scratch = mkdtempSync(join(tmpdir(), "ladder-"));
process.on("exit", () => rmSync(scratch, { recursive: true }));

/**
 * Runs the command, and returns what it prints.
 * @param {string[]} args
 * @param {string} [input]
 * @param {string} [today] the date on the command's clock
 */
export function ladder(args, input = "", today = "2027-01-01") {
  const env = { ...process.env, LADDER_INDEX: "", LADDER_TODAY: today };
  return execFileSync(process.env.LADDER, args, { input, env, encoding: "utf8", stdio: "pipe" });
}

/** Returns the path of a new, empty folder. */
export function newFolder() {
  return mkdtempSync(join(scratch, "folder-"));
}

/**
 * Returns the path of a new file with some lines.
 * @param {string[]} lines
 */
export function fileOf(lines) {
  const path = join(newFolder(), "lines.txt");
  writeFileSync(path, lines.join("\n"));
  return path;
}

/**
 * Publishes a game, and returns its folder.
 * @param {object} [options]
 * @param {string[]} [options.words] its dictionary, in place of the built-in English
 * @param {string[]} [options.schedule] its rows
 * @param {string[]} [options.flags]
 * @param {string} [options.folder]
 * @param {string} [options.today]
 */
export function publish({ words, schedule, flags = [], folder = newFolder(), today } = {}) {
  const wordFlags = words ? ["--words", fileOf(words)] : [];
  const scheduleFlags = schedule ? ["--schedule", fileOf(schedule)] : [];
  ladder(["site", "-o", folder, ...wordFlags, ...scheduleFlags, ...flags], "", today);
  return folder;
}

/**
 * Returns the catalog in a folder.
 * @param {string} folder
 */
export function catalogIn(folder) {
  const read = (path) => JSON.parse(readFileSync(join(folder, path), "utf8"));
  return new Catalog(read("data/game.json"), async (path) => read(path));
}

/**
 * Returns every word of a length that some letters make.
 * @param {string} letters
 * @param {number} length
 * @returns {string[]}
 */
export function allWordsOf(letters, length) {
  if (length === 0) {
    return [""];
  }
  return allWordsOf(letters, length - 1).flatMap((word) => [...letters].map((letter) => word + letter));
}

/**
 * Returns a stand-in for Math.random that gives the same numbers on every run.
 * @param {number} seed
 */
export function seededRandom(seed) {
  const modulus = 2 ** 31 - 1;
  let state = seed;
  return () => {
    state = state * 48_271 % modulus;
    return state / modulus;
  };
}
