// Dates, written as 2027-01-04, by the player's own calendar.

/**
 * Returns the date that is some days after today, or before it if they are negative.
 * @param {number} days
 */
export function daysFromToday(days) {
  const now = new Date();
  const date = new Date(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate() + days));
  return date.toISOString().split("T")[0];
}

/** Returns today's date. */
export function today() {
  return daysFromToday(0);
}

/**
 * Returns a date in words, as "Monday 4 January" or "Mon 4 Jan".
 * @param {string} date
 * @param {"long" | "short"} style
 */
export function formatDate(date, style) {
  const noon = new Date(`${date}T12:00`);
  return noon.toLocaleDateString("en-GB", { weekday: style, day: "numeric", month: style });
}
