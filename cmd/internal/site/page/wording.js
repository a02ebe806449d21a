// What the game says, in the language that it was published in.

/**
 * A language and its strings. A string with plurals has a text for each of the language's categories.
 * @typedef {object} Wording
 * @property {string} language
 * @property {"ltr" | "rtl"} direction
 * @property {Record<string, string | Record<string, string>>} strings
 */

/**
 * Until the game's own strings have loaded, the page has the few that it may need.
 * @type {Wording}
 */
let wording = JSON.parse(document.body.dataset.firstWording ?? "");

/** @param {Wording} chosen */
export function setWording(chosen) {
  wording = chosen;
}

/**
 * Returns one of the strings, with each {name} in it replaced. A value named count chooses the plural.
 * @param {string} key
 * @param {Record<string, string | number>} [values]
 */
export function say(key, values = {}) {
  const message = wording.strings[key];
  const category = new Intl.PluralRules(wording.language).select(Number(values.count));
  const text = typeof message === "string" ? message : message[category] ?? message.other;
  return text.replace(/\{(\w+)\}/g, (placeholder, name) => {
    const value = values[name] ?? placeholder;
    return typeof value === "number" ? formatNumber(value) : value;
  });
}

/** @param {number | bigint} number */
export function formatNumber(number) {
  return number.toLocaleString(wording.language);
}

/**
 * Returns a date in words, as "Monday 4 January" or "Mon 4 Jan". The year is there only if it is not this one.
 * @param {string} date
 * @param {"long" | "short"} style
 */
export function formatDate(date, style) {
  const noon = new Date(`${date}T12:00`);
  const locale = wording.language === "en" ? "en-GB" : wording.language;
  const year = noon.getFullYear() === new Date().getFullYear() ? undefined : "numeric";
  return noon.toLocaleDateString(locale, { weekday: style, day: "numeric", month: style, year });
}
