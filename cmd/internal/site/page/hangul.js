// Hangul syllables and their jamo. Unicode numbers the syllables by initial, vowel and final, and always will.

const initials = "ㄱㄲㄴㄷㄸㄹㅁㅂㅃㅅㅆㅇㅈㅉㅊㅋㅌㅍㅎ";
const vowels = "ㅏㅐㅑㅒㅓㅔㅕㅖㅗㅘㅙㅚㅛㅜㅝㅞㅟㅠㅡㅢㅣ";
const finals = ["", ..."ㄱㄲㄳㄴㄵㄶㄷㄹㄺㄻㄼㄽㄾㄿㅀㅁㅂㅄㅅㅆㅇㅈㅊㅋㅌㅍㅎ"];
const firstSyllable = 0xac00;

/** The jamo that take two keys on Korea's standard keyboard, each followed by those. */
const compounds = [
  "ㅘㅗㅏ", "ㅙㅗㅐ", "ㅚㅗㅣ", "ㅝㅜㅓ", "ㅞㅜㅔ", "ㅟㅜㅣ", "ㅢㅡㅣ",
  "ㄳㄱㅅ", "ㄵㄴㅈ", "ㄶㄴㅎ", "ㄺㄹㄱ", "ㄻㄹㅁ", "ㄼㄹㅂ", "ㄽㄹㅅ", "ㄾㄹㅌ", "ㄿㄹㅍ", "ㅀㄹㅎ", "ㅄㅂㅅ",
];

/** @param {string} jamo any one of which the pattern is to match, whole or as its keys */
function patternOf(jamo) {
  const keyed = compounds.filter(([whole]) => jamo.includes(whole)).map((compound) => compound.slice(1));
  return `(${keyed.join("|")}|[${jamo}])`;
}

/** A consonant ends a syllable unless a vowel follows it. */
const syllableOfJamo = new RegExp(
  `([${initials}])${patternOf(vowels)}(?:${patternOf(finals.join(""))}(?![${vowels}]))?`,
  "g",
);

/**
 * Returns the keys that type a letter, which are two for a compound jamo.
 * @param {string} letter
 */
export function keysOfJamo(letter) {
  const compound = compounds.find(([whole]) => whole === letter);
  return compound ? [...compound.slice(1)] : [letter];
}

/** @param {string} keys */
function jamoOfKeys(keys) {
  return compounds.find((compound) => compound.slice(1) === keys)?.[0] ?? keys;
}

/**
 * Returns text with each syllable as its two or three jamo.
 * @param {string} text
 */
export function splitSyllables(text) {
  return text.replace(/[가-힣]/g, (syllable) => {
    const number = syllable.charCodeAt(0) - firstSyllable;
    const withoutFinal = Math.floor(number / finals.length);
    const initial = initials[Math.floor(withoutFinal / vowels.length)];
    return initial + vowels[withoutFinal % vowels.length] + finals[number % finals.length];
  });
}

/**
 * Returns text with its loose jamo made into syllables, where they can be.
 * @param {string} text
 */
export function composeJamo(text) {
  return splitSyllables(text).replace(syllableOfJamo, (_, initial, vowel, final = "") => {
    const withoutFinal = initials.indexOf(initial) * vowels.length + vowels.indexOf(jamoOfKeys(vowel));
    return String.fromCharCode(firstSyllable + withoutFinal * finals.length + finals.indexOf(jamoOfKeys(final)));
  });
}
