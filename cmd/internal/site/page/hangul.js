// Hangul syllables and their jamo. Unicode numbers the syllables by initial, vowel and final, and always will.

const initials = "ㄱㄲㄴㄷㄸㄹㅁㅂㅃㅅㅆㅇㅈㅉㅊㅋㅌㅍㅎ";
const vowels = "ㅏㅐㅑㅒㅓㅔㅕㅖㅗㅘㅙㅚㅛㅜㅝㅞㅟㅠㅡㅢㅣ";
const finals = ["", ..."ㄱㄲㄳㄴㄵㄶㄷㄹㄺㄻㄼㄽㄾㄿㅀㅁㅂㅄㅅㅆㅇㅈㅊㅋㅌㅍㅎ"];
const firstSyllable = 0xac00;

/** A consonant ends a syllable unless a vowel follows it. */
const syllableOfJamo = new RegExp(`([${initials}])([${vowels}])([${finals.join("")}](?![${vowels}]))?`, "g");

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
  return text.replace(syllableOfJamo, (_, initial, vowel, final = "") => {
    const withoutFinal = initials.indexOf(initial) * vowels.length + vowels.indexOf(vowel);
    return String.fromCharCode(firstSyllable + withoutFinal * finals.length + finals.indexOf(final));
  });
}
