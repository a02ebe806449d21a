// The Set your own view: a link to the puzzle between two chosen words.

/** @import { Puzzle } from "./game.js" */
/** @import { ViewContext } from "./main.js" */

import { announce, html } from "./dom.js";
import { endFields, linkForm, resultOf } from "./forms.js";
import { absoluteUrl, hashFor } from "./links.js";
import { modeLinks } from "./modes.js";
import { loadPairPuzzle } from "./puzzles.js";
import { buttonLink, copyButton, loadInto } from "./widgets.js";
import { say } from "./wording.js";

/**
 * Renders the form, and the puzzle's link once there are two words.
 * @param {ViewContext} context
 */
export async function renderOwn(context) {
  const { root, params, signal } = context;
  const form = linkForm("own", say("makeLink"), endFields(params, say("from"), say("to")));
  const result = resultOf(form);
  root.replaceChildren(
    modeLinks("own"),
    html("h1", {}, say("setYourOwn")),
    html("p", { class: "muted" }, say("ownIntro")),
    form,
    result,
  );
  if (params.get("from") && params.get("to")) {
    await loadInto(result, signal, async () => {
      const puzzle = await loadPairPuzzle(context, "own");
      return [puzzle instanceof HTMLElement ? puzzle : linkCard(puzzle)];
    });
  }
}

/**
 * Returns a card with the link to a puzzle, and announces it.
 * @param {Puzzle} puzzle
 */
function linkCard({ from, to, par }) {
  const hash = hashFor("play", { from, to });
  const url = absoluteUrl(hash);
  const title = say("ownReady", { par });
  announce(title);
  return html("div", { class: "card narrow" },
    html("h2", {}, title),
    html("p", { class: "shared", dir: "ltr" }, url),
    html("div", { class: "row" },
      copyButton(say("copyLink"), url, { class: "primary" }),
      buttonLink(hash, say("playIt")),
    ),
  );
}
