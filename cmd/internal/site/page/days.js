// The Earlier days view.

/** @import { Game } from "./game.js" */
/** @import { ViewContext } from "./main.js" */

import { addDays, today } from "./dates.js";
import { html } from "./dom.js";
import { field, linkForm } from "./forms.js";
import { hashFor } from "./links.js";
import { modeLinks } from "./modes.js";
import { dailyGames } from "./saved.js";
import { buttonLink, loadInto } from "./widgets.js";
import { formatDate, say } from "./wording.js";

const daysListed = 28;

/** The key of each status's string. */
const labelsByStatus = {
  "playing": "begun",
  "won": "solved",
  "gave-up": "gaveUp",
};

/**
 * Renders links to the last few puzzles, and a form for any other day's.
 * @param {ViewContext} context
 */
export async function renderDays({ root, catalog, storage, signal }) {
  const container = html("div");
  root.replaceChildren(modeLinks("days"), html("h1", {}, say("earlierDays")), container);
  await loadInto(container, signal, async () => {
    const gameOn = dailyGames(catalog, storage);
    const list = html("ul", { class: "days" });
    // A schedule may have gaps, or may have run out some time ago.
    const oldest = addDays(today(), -366);
    let date = today();
    while (date > oldest && list.children.length < daysListed) {
      date = addDays(date, -1);
      const game = await gameOn(date);
      if (game || await catalog.puzzleOn(date)) {
        list.append(html("li", {}, dayLink(date, game)));
      }
    }
    const { years, isScheduled } = catalog.file;
    if (list.children.length === 0 && !(isScheduled && years[0] < Number.parseInt(today()))) {
      const isTooSmall = !isScheduled && !await catalog.puzzleOn(today());
      return [html("p", { class: "state" }, say(isTooSmall ? "noDailyTooFew" : "noEarlierDays"))];
    }
    const range = { min: `${years[0]}-01-01`, max: today() };
    const dateInput = html("input", { type: "date", name: "date", required: true, ...range });
    return [list, linkForm("play", say("play"), [field(say("anotherDay"), dateInput)])];
  });
}

/**
 * Returns a link to a day's puzzle that says how its game stands.
 * @param {string} date
 * @param {Game | undefined} game
 */
function dayLink(date, game) {
  return buttonLink(hashFor("play", { date }),
    formatDate(date, "short"),
    html("span", { class: "muted" }, say(game ? labelsByStatus[game.status] : "notPlayed")),
  );
}
