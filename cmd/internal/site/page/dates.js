// Dates, written as 2027-01-04, by the player's own calendar.

/** Returns today's date. */
export function today() {
  const now = new Date();
  return textOf(new Date(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate())));
}

/**
 * Returns the date that is some days after another, or before it if they are negative.
 * @param {string} date
 * @param {number} days
 */
export function addDays(date, days) {
  const moment = new Date(date);
  moment.setUTCDate(moment.getUTCDate() + days);
  return textOf(moment);
}

/**
 * Returns whether some text is a day of the calendar.
 * @param {string} text
 */
export function isDate(text) {
  return /^\d{4}-\d\d-\d\d$/.test(text) && !Number.isNaN(Date.parse(text)) && addDays(text, 0) === text;
}

/** @param {Date} moment */
function textOf(moment) {
  return moment.toISOString().split("T")[0];
}
