// How typed text becomes letters. The tables come with the dictionary, so no browser's Unicode has a say.

import { composeJamo, splitSyllables } from "./hangul.js";

/**
 * The keys to offer, and the tables.
 * @typedef {object} Alphabet
 * @property {string[]} keys the usual letters, or none if there would be too many
 * @property {string[]} rareKeys
 * @property {"ltr" | "rtl"} direction
 * @property {"jamo" | "syllables"} [hangul] what the letters are, in Korean
 * @property {boolean} isSounds whether words are compared by sound, though they are typed as spelt
 * @property {Record<string, string[]>} typing the letters of each text that is not simply one
 * @property {{from: string[], to: string[]}[]} joins these apply next, the longest first
 */

/** The most code points that one letter can have in a table. */
const longestLetter = 12;

/**
 * Returns the letters of some typed text.
 * @param {Alphabet} alphabet
 * @param {string} text
 */
export function typedLetters(alphabet, text) {
  let characters = text.normalize().replace(/[\s\u00ad\u200b\u200e\u200f\ufeff]/g, "");
  if (alphabet.hangul === "jamo") {
    characters = splitSyllables(composeJamo(characters));
  } else if (alphabet.hangul === "syllables") {
    characters = composeJamo(characters);
  }
  return applyJoins(alphabet.joins, applyTyping(alphabet.typing, [...characters]));
}

/**
 * @param {Alphabet["typing"]} typing
 * @param {string[]} codePoints
 */
function applyTyping(typing, codePoints) {
  const letters = [];
  for (let start = 0; start < codePoints.length;) {
    let size = Math.min(longestLetter, codePoints.length - start);
    const textOfSize = () => codePoints.slice(start, start + size).join("");
    while (size > 1 && !Object.hasOwn(typing, textOfSize())) {
      size--;
    }
    const text = textOfSize();
    letters.push(...Object.hasOwn(typing, text) ? typing[text] : [text]);
    start += size;
  }
  return letters;
}

/**
 * @param {Alphabet["joins"]} joins
 * @param {string[]} letters
 */
function applyJoins(joins, letters) {
  const joined = [];
  for (let start = 0; start < letters.length;) {
    const join = joins.find(({ from }) => from.every((letter, i) => letter === letters[start + i]));
    joined.push(...join?.to ?? [letters[start]]);
    start += join?.from.length ?? 1;
  }
  return joined;
}

/**
 * Returns typed text as it should be quoted.
 * @param {Alphabet} alphabet
 * @param {string} text
 */
export function typedWord(alphabet, text) {
  const word = text.trim().normalize().toLowerCase();
  return alphabet.hangul ? composeJamo(word) : word;
}

/**
 * Returns the positions at which two rows of letters differ.
 * @param {string[]} before
 * @param {string[]} after
 */
export function differences(before, after) {
  const longer = before.length > after.length ? before : after;
  return [...longer.keys()].filter((position) => before[position] !== after[position]);
}

/** @type {Record<string, string>} */
const finalForms = { "כ": "ך", "מ": "ם", "נ": "ן", "פ": "ף", "צ": "ץ", "σ": "ς" };

/**
 * Returns the shape that a Hebrew or Greek letter has at the end of a word. A dictionary may compare the two as one.
 * @param {string} letter
 */
export function finalFormOf(letter) {
  return Object.hasOwn(finalForms, letter) ? finalForms[letter] : letter;
}
