// The kinds of move, as the API and the links name them.

import { html } from "../dom.js";
import { field } from "../forms.js";

/** What a step may do under each kind. The default has no name, so that it stays out of links. */
const kinds = [
  { name: "", label: "change a letter" },
  { name: "edit", label: "change, add or remove a letter" },
  { name: "change,anagram", label: "change a letter, or rearrange" },
  { name: "edit,anagram", label: "change, add, remove or rearrange" },
  { name: "anagram", label: "only rearrange the letters" },
];

/**
 * Returns the field that chooses a kind of move.
 * @param {URLSearchParams} params
 * @param {string} unit what words are made of
 */
export function movesField(params, unit) {
  // The API takes the two parts in either order.
  const partsOf = (/** @type {string} */ name) => name.split(",").sort().join();
  const chosen = partsOf(params.get("moves") ?? "");
  const options = kinds.map(({ name, label }) => {
    return html("option", { value: name, selected: partsOf(name) === chosen }, label.replace("letter", unit));
  });
  const choice = field("A step may", html("select", { name: "moves" }, ...options));
  choice.classList.add("wide");
  return choice;
}

/**
 * Reports whether a kind of move can add and remove letters.
 * @param {string | undefined} moves
 */
export function joinsLengths(moves = "") {
  return moves.includes("edit");
}

/**
 * Returns the kind that allows all that another does, and adds and removes letters too.
 * @param {string | undefined} moves
 */
export function withEdits(moves = "") {
  return moves.includes("anagram") ? "edit,anagram" : "edit";
}
