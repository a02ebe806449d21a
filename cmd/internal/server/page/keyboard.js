import { button, el } from "./dom.js";

const qwerty = ["qwertyuiop", "asdfghjkl", "zxcvbnm"].map((row) => [...row]);

/** Latin alphabets get the usual rows, with their further letters above. Others go in order. @param {string[]} letters */
function layout(letters) {
  const isLatin = letters.some((letter) => /^[a-z]$/.test(letter));
  const others = isLatin ? letters.filter((letter) => !/^[a-z]$/.test(letter)) : letters;
  const across = Math.ceil(others.length / Math.ceil(others.length / (isLatin ? 11 : 10)));
  const rows = [];
  for (let i = 0; i < others.length; i += across) rows.push(others.slice(i, i + across));
  return isLatin ? [...rows, ...qwerty] : rows;
}

/**
 * The keys stay out of the tab order, since whoever tabs has a real keyboard.
 * @param {string[]} letters @param {{type: (letter: string) => void, erase: () => void, enter: () => void}} actions
 */
export function keyboard(letters, { type, erase, enter }) {
  const rows = layout(letters).map((row) => el("div", { class: "keys" }, ...row.map((letter) => button(letter, () => type(letter), { tabindex: -1 }))));
  rows.at(-1)?.prepend(button("Enter", enter, { class: "wide primary", tabindex: -1 }));
  rows.at(-1)?.append(button("⌫", erase, { class: "wide", tabindex: -1, "aria-label": "Delete a letter" }));
  const keys = el("div", { role: "group", "aria-label": "Keyboard" }, ...rows);
  keys.addEventListener("mousedown", (event) => event.preventDefault()); // leaves the focus in the word
  return keys;
}
