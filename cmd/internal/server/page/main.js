// The page's entry point. It renders the view that the hash names, and again whenever the hash changes.

/** @import { Dictionary } from "./api.js" */

import { request } from "./api.js";
import { renderCompare } from "./compare.js";
import { renderDays } from "./days.js";
import { renderOwn } from "./own.js";
import { renderPlay } from "./play.js";
import { renderPractice } from "./practice.js";
import { renderSolve } from "./solve.js";
import { loadInto } from "./widgets.js";

/**
 * What a view needs in order to render.
 * @typedef {object} ViewContext
 * @property {HTMLElement} root the element to fill
 * @property {URLSearchParams} params those of the hash
 * @property {Dictionary} dictionary
 * @property {AbortSignal} signal aborts when the reader leaves the view
 */

/**
 * One screen of the page.
 * @typedef {object} View
 * @property {string} tab the path of the header's tab that it belongs to
 * @property {string} title
 * @property {(context: ViewContext) => void | Promise<void>} render
 */

/**
 * The view for #/play, and for any path that names no other.
 * @type {View}
 */
const playView = { tab: "play", title: "Play", render: renderPlay };

/** @type {Map<string, View>} */
const viewsByPath = new Map([
  ["days", { tab: "play", title: "Earlier days", render: renderDays }],
  ["practice", { tab: "play", title: "Practice", render: renderPractice }],
  ["own", { tab: "play", title: "Set your own", render: renderOwn }],
  ["solve", { tab: "solve", title: "Solve", render: renderSolve }],
  ["compare", { tab: "compare", title: "Compare", render: renderCompare }],
]);

const root = /** @type {HTMLElement} */ (document.querySelector("main"));

/** Cancels the requests of the current view. */
let viewController = new AbortController();

/** @type {Dictionary | undefined} */
let dictionary;

async function renderCurrentView() {
  viewController.abort();
  viewController = new AbortController();
  const { signal } = viewController;

  const [path, query] = location.hash.slice("#/".length).split("?");
  const view = viewsByPath.get(path) ?? playView;
  document.title = `${view.title} · Word Ladder`;
  for (const tab of document.querySelectorAll("header nav a")) {
    tab.ariaCurrent = tab.getAttribute("href") === `#/${view.tab}` ? "page" : null;
  }

  if (!dictionary) {
    await loadInto(root, signal, async () => {
      dictionary = await request("board", {}, signal);
      return [];
    });
  }
  if (!dictionary || signal.aborted) {
    return;
  }
  const rendering = view.render({ root, params: new URLSearchParams(query), dictionary, signal });
  // Whatever had the focus may be gone. The view may move the focus again once it has loaded.
  root.focus({ preventScroll: true });
  await rendering;
}

addEventListener("hashchange", renderCurrentView);
await renderCurrentView();
