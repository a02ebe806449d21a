// The Earlier days view.

/** @import { ViewContext } from "./main.js" */

import { daysFromToday, formatDate, today } from "./dates.js";
import { html } from "./dom.js";
import { field, linkForm } from "./forms.js";
import { hashFor } from "./links.js";
import { modeLinks } from "./modes.js";
import { dayKey, loadGame } from "./storage.js";
import { buttonLink } from "./widgets.js";

const daysListed = 28;

/** The first date that the server has a puzzle for. */
const firstDate = "2000-01-01";

const labelsByStatus = {
  "playing": "Begun",
  "won": "Solved ✓",
  "gave-up": "Gave up",
};

/**
 * Renders links to the last few weeks' puzzles, and a form for any other day's.
 * @param {ViewContext} context
 */
export function renderDays({ root }) {
  const list = html("ul", { class: "days" });
  for (let daysAgo = 1; daysAgo <= daysListed; daysAgo++) {
    list.append(html("li", {}, dayLink(daysFromToday(-daysAgo))));
  }
  const dateInput = html("input", { type: "date", name: "date", required: true, min: firstDate, max: today() });
  root.replaceChildren(
    modeLinks("days"),
    html("h1", {}, "Earlier days"),
    list,
    linkForm("play", "Play", [field("Another day", dateInput)]),
  );
}

/**
 * Returns a link to a day's puzzle that says how its game stands.
 * @param {string} date
 */
function dayLink(date) {
  const status = loadGame(dayKey(date))?.status;
  return buttonLink(hashFor("play", { date }),
    formatDate(date, "short"),
    html("span", { class: "muted" }, status ? labelsByStatus[status] : "Not played"),
  );
}
