import { ask } from "./api.js";
import { el, go, link, plural } from "./dom.js";
import { letters } from "./tiles.js";

/** @typedef {import("./dom.js").View} View */

export const plainTyping = { type: "text", autocomplete: "off", autocapitalize: "none", autocorrect: "off", spellcheck: "false", dir: "auto" };

/** @param {string} label @param {string} name @param {URLSearchParams} params @param {boolean} [required] */
export function wordField(label, name, params, required = true) {
  return el("label", { class: "field" }, label, el("input", { ...plainTyping, name, required, value: params.get(name) ?? "" }));
}

/** @param {string} label @param {string} name @param {string} value @param {URLSearchParams} params */
export function tick(label, name, value, params) {
  return el("label", { class: "tick" }, el("input", { type: "checkbox", name, value, checked: params.get(name) === value }), label);
}

/** @param {string} label @param {string} name @param {number[]} values @param {number} chosen */
export function choice(label, name, values, chosen) {
  return el("label", { class: "field" }, label, el("select", { name }, ...values.map((value) => el("option", { selected: value === chosen }, String(value)))));
}

/**
 * A form whose values become the address, so that every result has a link.
 * @param {string} path @param {string} action @param {HTMLElement[]} fields @param {HTMLElement[]} [options]
 */
export function linkForm(path, action, fields, options = []) {
  const form = el("form", { class: "card narrow" },
    el("div", { class: "row" }, ...fields, el("button", { class: "primary" }, action)),
    options.length > 0 && el("div", { class: "row" }, ...options));
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    go(link(path, Object.fromEntries([...new FormData(form)].map(([name, value]) => [name, String(value).trim()]))));
  });
  return form;
}

/**
 * Says that an end is not listed, with links to what it may be a slip for. It gives nothing if the end is listed.
 * @param {View} view @param {string} path @param {"from" | "to"} end
 */
export async function unlisted({ params, signal }, path, end) {
  const given = Object.fromEntries(params);
  const length = given.moves === "edit" ? 0 : letters(given[end === "to" ? "from" : "to"] ?? "").length;
  const { word, listed, suggestions } = await ask("spell", { word: given[end], length: Math.min(length, 255) }, signal);
  if (listed) return undefined;
  const offers = suggestions.flatMap((other, i) => [i === 0 ? " Did you mean " : ", ", el("a", { href: link(path, { ...given, [end]: other }) }, other)]);
  return el("p", {}, `“${word}” is not in the dictionary.`, ...offers, offers.length > 0 && "?");
}

/** Says in plain words why there is no ladder. @param {View} view @param {string} path @param {import("./api.js").Solution} solution */
export async function noLadder(view, path, { from, to, reason }) {
  const why = {
    "different-lengths": `“${from}” has ${plural(letters(from).length, "letter")} and “${to}” has ${letters(to).length}, and a step only changes one.`,
    "not-connected": `No chain of words leads from “${from}” to “${to}”.`,
    filtered: "Every way passes through a word that is avoided, or not fit to show.",
  }[reason ?? ""];
  const withEdits = ["solve", "compare"].includes(path) && reason !== "unknown-word" && reason !== "filtered" && view.params.get("moves") !== "edit";
  return el("div", { class: "card narrow", role: "alert" }, el("h2", {}, "No ladder"), why && el("p", {}, why),
    await unlisted(view, path, "to"), await unlisted(view, path, "from"),
    withEdits && el("p", {}, el("a", { href: link(path, { ...Object.fromEntries(view.params), moves: "edit" }) }, "Try adding and removing letters too")));
}
