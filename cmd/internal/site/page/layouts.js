// Where each of a dictionary's letters goes on the page's keyboard.

/** @import { Alphabet } from "./alphabet.js" */

import { keysOfJamo } from "./hangul.js";

const qwerty = ["qwertyuiop", "asdfghjkl", "zxcvbnm"];

/** @type {Record<string, string[]>} */
const latinLayouts = {
  de: ["qwertzuiopü", "asdfghjklöä", "yxcvbnmß"],
  es: ["qwertyuiop", "asdfghjklñ", "zxcvbnm"],
  fr: ["azertyuiop", "qsdfghjklm", "wxcvbn"],
  sv: ["qwertyuiopå", "asdfghjklöä", "zxcvbnm"],
};

/** Korea's standard keyboard. */
const dubeolsik = ["ㅂㅈㄷㄱㅅㅛㅕㅑㅐㅔ", "ㅁㄴㅇㄹㅎㅗㅓㅏㅣ", "ㅋㅌㅊㅍㅠㅜㅡ"];

const maxPerRow = 13;

/**
 * Returns the rows of the usual keys, and of the rare ones. Latin and Korean letters follow their keyboard,
 * however rare they are, with any others above them. Another alphabet goes in its own order.
 * @param {Pick<Alphabet, "keys" | "rareKeys">} alphabet
 * @param {string} language
 * @param {string[]} needed letters that count as usual
 */
export function layOutKeys({ keys, rareKeys }, language, needed) {
  const all = [...new Set([...keys, ...rareKeys].flatMap(keysOfJamo))].sort(new Intl.Collator(language).compare);
  const wanted = [...keys, ...needed].flatMap(keysOfJamo);
  const letters = all.filter((letter) => wanted.includes(letter));
  // The last row also has Enter and Delete.
  let usual = splitIntoRows(letters, maxPerRow - 4);
  for (const layout of [dubeolsik, latinLayouts[language.split("-")[0]] ?? qwerty]) {
    const rows = layout.map((row) => [...row].filter((letter) => all.includes(letter)));
    const others = letters.filter((letter) => !rows.flat().includes(letter));
    const isMostlyCovered = 3 * others.length <= 2 * letters.length;
    if (isMostlyCovered) {
      usual = [...splitIntoRows(others, maxPerRow), ...rows.filter((row) => row.length > 0)];
    }
  }
  return { usual, rare: splitIntoRows(all.filter((letter) => !usual.flat().includes(letter)), maxPerRow - 2) };
}

/**
 * Returns the letters in as few rows as hold them, of nearly equal length.
 * @param {string[]} letters
 * @param {number} most
 */
function splitIntoRows(letters, most) {
  const rowCount = Math.ceil(letters.length / most);
  const perRow = Math.ceil(letters.length / rowCount);
  const rows = [];
  for (let start = 0; start < letters.length; start += perRow) {
    rows.push(letters.slice(start, start + perRow));
  }
  return rows;
}
