import { ask } from "./api.js";
import { absolute, announce, copyButton, el, link, plural, show } from "./dom.js";
import { linkForm, noLadder, tick, unlisted, wordField } from "./forms.js";
import { picture, wordsAcross } from "./picture.js";
import { ladder } from "./tiles.js";

/** @param {import("./dom.js").View} view */
export async function solveView(view) {
  const { root, params, board, signal } = view;
  const result = el("div");
  root.replaceChildren(el("h1", {}, "Solve a ladder"), el("p", { class: "soft" }, `The shortest way between any two of ${plural(board.words, "word")}.`),
    linkForm("solve", "Solve", [wordField("From", "from", params), wordField("To", "to", params)], [
      ...(board.ranked ? [tick("Familiar words", "familiar", "true", params)] : []),
      tick("Add and remove letters", "moves", "edit", params),
      wordField("Words to avoid", "avoid", params, false),
    ]), result);
  if (params.get("from") && params.get("to")) await show(result, signal, () => solve(view));
}

/** @param {import("./dom.js").View} view */
async function solve(view) {
  const { from, to, moves, avoid, familiar } = Object.fromEntries(view.params);
  const question = { from, to, moves, avoid };
  const room = view.root.clientWidth - (view.root.clientWidth > 700 ? 380 : 68);
  const all = await ask("outline", { ...question, widest: wordsAcross(from.length > to.length ? from : to, room) }, view.signal);
  if (!all.ladder) return [await noLadder(view, "solve", all)];
  const words = (familiar && (await ask("solve", { ...question, familiar }, view.signal)).ladder) || all.ladder;
  const [steps, shortest] = [words.length - 1, all.ladder.length - 1];
  const count = all.ladders === "1" ? "The only shortest ladder" : `${BigInt(all.ladders).toLocaleString("en")} shortest ladders`;
  const note = await unlisted(view, "solve", "from");
  announce(`${plural(steps, "step")}: ${words.join(", ")}. ${count}.`);
  return [note, el("div", { class: "results" },
    el("section", { class: "card" }, el("h2", {}, plural(steps, "step")),
      steps > shortest && el("p", { class: "soft" }, `${steps - shortest} more than the shortest, in commoner words.`),
      ladder(words, "The ladder"),
      el("div", { class: "row" }, copyButton("Copy link", absolute(location.hash)),
        el("a", { class: "button", href: link("compare", { from, to, moves }) }, "Compare"))),
    el("section", { class: "card" }, el("h2", {}, count),
      all.rungs.some(({ others }) => others > 0) && el("p", { class: "soft" }, "Each step shows the words that most ladders use, and counts the others."),
      picture(all.rungs, all.ladder)))];
}
