import { el } from "./dom.js";

const segmenter = new Intl.Segmenter();

/** Splits a word into what a reader sees as letters. @param {string} word */
export function letters(word) {
  return Array.from(segmenter.segment(word.normalize()), ({ segment }) => segment);
}

/** Returns the first place at which two words differ, or -1. @param {string} from @param {string} to */
export function changedPlace(from, to) {
  const [before, after] = [letters(from), letters(to)];
  return (before.length > after.length ? before : after).findIndex((_, i) => before[i] !== after[i]);
}

/** @param {string} letter @param {string} [kind] */
export function tile(letter, kind = "") {
  return el("span", { class: `tile ${kind}`, "aria-hidden": "true" }, letter);
}

/** One word, with what the step to it did marked, and said for a screen reader. @param {string} word @param {string} [previous] @param {string} [kind] */
export function wordRow(word, previous, kind = "") {
  const [before, after] = [letters(previous ?? word), letters(word)];
  const place = changedPlace(previous ?? word, word);
  const drops = after.length < before.length;
  const tiles = after.map((letter, i) => tile(letter, i === place && !drops ? "changed" : ""));
  if (drops) tiles.splice(place, 0, tile(before[place], "dropped"));
  const step = drops ? `drops ${before[place]}` : after.length > before.length ? `adds ${after[place]}` : `${before[place]} becomes ${after[place]}`;
  return el("li", { class: `word ${kind}`, "data-word": word }, ...tiles, el("span", { class: "unseen" }, place < 0 ? word : `${word}: ${step}`));
}

/** @param {string[]} words which set the width and the direction @param {string} label @param {HTMLElement[]} rows */
export function rails(words, label, rows) {
  const rightToLeft = /[\p{Script=Arabic}\p{Script=Hebrew}]/u.test(words[0]);
  const list = el("ol", { class: "ladder", "aria-label": label, dir: rightToLeft ? "rtl" : "ltr" }, ...rows);
  list.style.setProperty("--letters", String(Math.max(...words.map((word) => letters(word).length))));
  return list;
}

/** @param {string[]} words @param {string} label */
export function ladder(words, label) {
  return rails(words, label, words.map((word, i) => wordRow(word, words[i - 1], i === 0 ? "end" : "")));
}
