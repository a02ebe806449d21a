// Where each of a dictionary's letters goes on the page's keyboard.

const qwerty = ["qwertyuiop", "asdfghjkl", "zxcvbnm"];

/** @type {Record<string, string[]>} */
const latinLayouts = {
  de: ["qwertzuiopü", "asdfghjklöä", "yxcvbnmß"],
  es: ["qwertyuiop", "asdfghjklñ", "zxcvbnm"],
  fr: ["azertyuiop", "qsdfghjklm", "wxcvbn"],
};

/** Korea's standard keyboard. */
const dubeolsik = ["ㅂㅈㄷㄱㅅㅛㅕㅑㅐㅔ", "ㅁㄴㅇㄹㅎㅗㅓㅏㅣ", "ㅋㅌㅊㅍㅠㅜㅡ"];

const maxPerRow = 13;

/**
 * Returns the rows of keys. Latin and Korean letters follow their keyboard, with any others above them.
 * Another alphabet goes in its own order.
 * @param {string[]} letters
 * @param {string} language
 */
export function layOutKeys(letters, language) {
  const inOrder = letters.toSorted(new Intl.Collator(language).compare);
  const latin = latinLayouts[language.split("-")[0]] ?? qwerty;
  for (const layout of [dubeolsik, latin]) {
    const rows = layout.map((row) => [...row].filter((letter) => letters.includes(letter)));
    const others = inOrder.filter((letter) => !rows.flat().includes(letter));
    const isMostlyCovered = 3 * rows.flat().length >= letters.length;
    if (isMostlyCovered) {
      return [...splitIntoRows(others, maxPerRow), ...rows.filter((row) => row.length > 0)];
    }
  }
  // The last row also has Enter and Delete.
  return splitIntoRows(inOrder, maxPerRow - 4);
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
