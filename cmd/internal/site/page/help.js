// The How to play view.

/** @import { ViewContext } from "./main.js" */

import { html } from "./dom.js";
import { hashFor } from "./links.js";
import { modeLinks } from "./modes.js";
import { buttonLink } from "./widgets.js";
import { say } from "./wording.js";

/** @param {ViewContext} context */
export async function renderHelp({ root }) {
  const rules = ["howToStep", "howToPar", "howToMarks", "howToHints", "howToStreak"];
  root.replaceChildren(
    modeLinks("help"),
    html("h1", {}, say("howToPlay")),
    html("div", { class: "card narrow" },
      html("ul", { class: "rules" }, ...rules.map((key) => html("li", {}, say(key)))),
      buttonLink(hashFor("play"), say("play")),
    ),
  );
}
