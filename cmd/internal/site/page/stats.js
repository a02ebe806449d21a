// The Statistics view, from which a player can also take their games elsewhere.

/** @import { ViewContext } from "./main.js" */

import { today } from "./dates.js";
import { announce, html, update } from "./dom.js";
import { modeLinks } from "./modes.js";
import { statistics } from "./saved.js";
import { button, figures, loadInto } from "./widgets.js";
import { formatNumber, say } from "./wording.js";

/** No browser stores as much as this. */
const mostImportedBytes = 20_000_000;

const address = new URL(".", location.href).href;

/** @param {ViewContext} context */
export async function renderStats(context) {
  const container = html("div");
  const draw = () => loadInto(container, context.signal, async () => [await statsCard(context)]);
  const heading = html("h1", {}, say("statistics"));
  context.root.replaceChildren(modeLinks("stats"), heading, container, historyCard(context, draw));
  await draw();
}

/** @param {ViewContext} context */
async function statsCard({ catalog, storage }) {
  const { played, won, streak, bestStreak, winsByOverPar } = await statistics(catalog, storage, today());
  const rows = winsByOverPar.map((wins, overPar) => {
    const bar = html("span", { class: "bar" });
    bar.style.setProperty("--share", String(wins / Math.max(1, ...winsByOverPar)));
    const label = formatNumber(overPar) + (overPar === winsByOverPar.length - 1 ? "+" : "");
    return html("tr", {}, html("th", { scope: "row" }, label), html("td", {}, bar, formatNumber(wins)));
  });
  return html("section", { class: "card narrow" },
    figures([
      [say("played"), formatNumber(played)],
      [say("won"), formatNumber(won)],
      [say("dayStreak"), formatNumber(streak)],
      [say("bestStreak"), formatNumber(bestStreak)],
    ]),
    html("table", { class: "levels" }, html("caption", { class: "muted" }, say("overPar")), ...rows),
  );
}

/**
 * @param {ViewContext} context
 * @param {() => void} onImport
 */
function historyCard({ storage }, onImport) {
  const outcome = html("p");
  const chooser = html("input", { type: "file", accept: ".json,application/json", hidden: true });
  chooser.addEventListener("change", async () => {
    const file = chooser.files?.[0];
    const count = file && file.size <= mostImportedBytes ? storage.import(await file.text(), address) : undefined;
    const problem = count === undefined ? say("notAHistory") : storage.hasUnsaved && say("notSaved");
    update(outcome, { class: problem ? "problem" : "" }, problem || say("imported", { count: count ?? 0 }));
    announce(outcome.textContent ?? "");
    chooser.value = "";
    onImport();
  });
  function download() {
    const href = URL.createObjectURL(new Blob([storage.export(address)], { type: "application/json" }));
    html("a", { href, download: `wordladder-${today()}.json` }).click();
  }
  return html("section", { class: "card narrow" },
    html("p", { class: "muted" }, say("historyIntro")),
    html("div", { class: "row" }, button(say("export"), download), button(say("import"), () => chooser.click())),
    chooser,
    outcome,
  );
}
