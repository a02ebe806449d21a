// The Worksheet view. Its link holds the ladders and the clues, so it always brings the same sheet back.

/** @import { ViewContext } from "../main.js" */

import { announce, html, update } from "../dom.js";
import { field, linkForm, selectField, textField, wordField } from "../forms.js";
import { hashFor } from "../links.js";
import { RequestError } from "../network.js";
import { button, copyButton, loadInto } from "../widgets.js";
import { request } from "./api.js";
import { plural, unitOf } from "./english.js";
import { movesField } from "./moves.js";
import { Sheet } from "./sheet.js";

/** The label of each kind of sheet, and the fields that it has. */
const kinds = {
  chains: { label: "Word chains", fields: ["n", "steps", "length", "frame", "letters"] },
  spelling: { label: "Chains from my spelling list", fields: ["steps", "include"] },
  puzzles: { label: "Shortest ladders", fields: ["n", "steps", "length"] },
  own: { label: "My own ladders", fields: ["own"] },
};

const defaults = { kind: "chains", n: "3", steps: "6" };

/** How often a ladder is drawn again, in the hope of a new one. */
const redraws = 6;

/** @param {ViewContext} context */
export async function renderWorksheet(context) {
  const { root, params, catalog, signal } = context;
  const lengths = [...catalog.playableLengths].sort((a, b) => a - b);
  const length = catalog.file.api?.hasClues && lengths.includes(3) ? 3 : catalog.playableLengths[0];
  /** @type {Record<string, string>} */
  const state = { ...defaults, length: String(length), ...Object.fromEntries(params) };
  const result = html("div", { "data-result": params.has("kind") });
  root.replaceChildren(html("h1", {}, "Make a worksheet"), choiceForm(context, state, lengths), result);
  await loadInto(result, signal, async () => {
    state.ladders ??= state.kind === "own" ? state.own : (await draw(context, state)).join("\n");
    if (!state.ladders) {
      return [html("p", { class: "problem", role: "alert" }, adviceForNoLadders(state))];
    }
    return sheetWithTools(context, state);
  });
}

/** @param {Record<string, string>} state */
function adviceForNoLadders({ kind, include }) {
  if (kind === "own") {
    return "Type a ladder on each line.";
  }
  return kind === "spelling" && !include ? "Type or paste the spelling list." : "None was found. Try fewer steps.";
}

/**
 * @param {ViewContext} context
 * @param {Record<string, string>} state
 * @param {number[]} lengths
 */
function choiceForm({ catalog }, state, lengths) {
  const values = new URLSearchParams(state);
  const upTo = (/** @type {number} */ most) => Array.from({ length: most }, (_, i) => i + 1);
  const optional = { required: false };
  const kind = html("select", { name: "kind" }, ...Object.entries(kinds).map(([value, { label }]) => {
    return html("option", { value, selected: value === state.kind }, label);
  }));
  /** @type {Record<string, HTMLElement>} */
  const fields = {
    n: selectField("How many", "n", upTo(12), Number(state.n)),
    steps: selectField("Steps", "steps", upTo(20), Number(state.steps)),
    length: selectField(`Length in ${unitOf(catalog)}s`, "length", lengths, Number(state.length)),
    frame: wordField("Frame, as in CVC", "frame", values, optional),
    letters: wordField("Letters taught", "letters", values, optional),
    include: textField("Spelling list", "include", values, "ship, shop, chip, chat"),
    own: textField("Ladders, one a line", "own", values, "cat cot dot dog"),
  };
  const always = [wordField("Title", "title", values, optional), movesField(values, unitOf(catalog))];
  const choices = [...Object.values(fields), ...always];
  const form = linkForm("worksheet", "Make the sheet", [field("Sheet of", kind)], choices);
  function showFields() {
    for (const [name, element] of Object.entries(fields)) {
      element.hidden = !kinds[/** @type {keyof kinds} */ (kind.value)].fields.includes(name);
      element.lastElementChild?.toggleAttribute("disabled", element.hidden);
    }
  }
  kind.addEventListener("change", showFields);
  // A teacher's own clues go on to the next sheet.
  form.addEventListener("formdata", ({ formData }) => formData.set("clues", state.clues ?? ""));
  showFields();
  return form;
}

/**
 * Returns ladders such as the form asks for, each as a line.
 * @param {ViewContext} context
 * @param {Record<string, string>} state
 */
async function draw({ catalog, signal }, { kind, n, steps, length, frame, letters, include, moves, hide }) {
  const common = { steps, moves, hide };
  let rows;
  if (kind === "puzzles") {
    rows = await request("puzzle", { ...common, n, length, varied: true, clued: catalog.file.api?.hasClues }, signal);
  } else if (kind === "spelling") {
    rows = include ? await request("chain", { ...common, include }, signal) : [];
  } else {
    rows = await request("chain", { ...common, n, length: !frame && length, frame, letters }, signal);
  }
  return rows.map(({ ladder }) => ladder.join(" "));
}

/** @param {string} [text] */
function wordsIn(text = "") {
  return [...new Set(text.normalize().toLowerCase().match(/\p{L}[\p{L}\p{M}'’]*/gu))];
}

/**
 * Returns another ladder for one of a sheet, if one turns up. It keeps its spelling words, and prefers new others.
 * @param {ViewContext} context
 * @param {Record<string, string>} state
 * @param {string[]} lines
 * @param {number} place
 */
async function drawAgain(context, state, lines, place) {
  const kept = wordsIn(state.include).filter((word) => lines[place].split(" ").includes(word));
  const others = lines.filter((_, i) => i !== place).join(" ");
  for (let attempt = 0; attempt < redraws; attempt++) {
    const hide = attempt < redraws / 2 ? others : "";
    const [line] = await draw(context, { ...state, n: "1", include: kept.join(" "), hide });
    if (line && !lines.includes(line) && kept.every((word) => line.split(" ").includes(word))) {
      return line;
    }
  }
  return undefined;
}

/**
 * Returns what is missing from a sheet, or nothing.
 * @param {Record<string, string>} state
 */
function shortfallOf({ kind, n, include, ladders }) {
  const count = ladders.split("\n").length;
  const missing = wordsIn(include).filter((word) => !wordsIn(ladders).includes(word));
  if (missing.length > 0) {
    return `These are in no chain: ${missing.join(", ")}. Check their spelling, or allow other steps.`;
  }
  const isShort = (kind === "chains" || kind === "puzzles") && count < Number(n);
  return isShort ? `Only ${plural(count, "ladder")} could be found.` : "";
}

/**
 * @param {ViewContext} context
 * @param {Record<string, string>} state
 */
function sheetWithTools(context, state) {
  const note = html("p");
  const copy = copyButton("Copy link", () => location.href);
  /** @param {string} text */
  function tell(text) {
    update(note, { class: text && "problem", role: "status" }, text);
    announce(text);
  }
  function keepInLink() {
    if (context.signal.aborted) {
      return;
    }
    history.replaceState(history.state, "", hashFor("worksheet", state));
    copy.textContent = "Copy link";
    context.root.querySelector(".shared")?.remove();
  }
  /** @param {number} place */
  async function redraw(place) {
    const line = await drawAgain(context, state, state.ladders.split("\n"), place);
    context.signal.throwIfAborted();
    const lines = state.ladders.split("\n");
    lines[place] = line ?? lines[place];
    state.ladders = lines.join("\n");
    keepInLink();
    tell(line ? shortfallOf(state) : "No other such ladder was found.");
    await sheet.load(place);
  }
  /** @param {unknown} error */
  const report = (error) => tell(error instanceof RequestError ? error.message : "");
  const sheet = new Sheet(state, {
    onChange: keepInLink,
    onRedraw: state.kind === "own" ? undefined : (place) => redraw(place).catch(report),
  });
  const print = () => sheet.print().catch(report);
  addEventListener("keydown", (event) => sheet.takePrintKey(event), { signal: context.signal });
  if (!context.signal.aborted) {
    keepInLink();
    tell(shortfallOf(state));
    sheet.load().catch(report);
  }
  return [
    html("div", { class: "row" }, button("Print, with the key", print, { class: "primary" }), copy),
    html("p", { class: "muted" }, "Select any clue to change it."),
    note,
    sheet.element,
  ];
}
