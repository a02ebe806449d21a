import { ask } from "./api.js";
import { compareView } from "./compare.js";
import { show } from "./dom.js";
import { daysView, ownView, playView, practiceView } from "./play.js";
import { solveView } from "./solve.js";

/** @type {Map<string, {section: string, title: string, render: (view: import("./dom.js").View) => void | Promise<void>}>} */
const views = new Map([
  ["days", { section: "play", title: "Earlier days", render: daysView }],
  ["practice", { section: "play", title: "Practice", render: practiceView }],
  ["own", { section: "play", title: "Set your own", render: ownView }],
  ["solve", { section: "solve", title: "Solve", render: solveView }],
  ["compare", { section: "compare", title: "Compare", render: compareView }],
]);

const root = /** @type {HTMLElement} */ (document.querySelector("main"));
let visit = new AbortController();
/** @type {import("./api.js").Board | undefined} */
let board;

/** The address holds all of a view's state. Leaving one calls off its requests. */
async function route() {
  visit.abort();
  const { signal } = (visit = new AbortController());
  const [path, query] = location.hash.slice(2).split("?");
  const { section, title, render } = views.get(path) ?? { section: "play", title: "Play", render: playView };
  document.title = `${title} · Word Ladder`;
  for (const tab of document.querySelectorAll("header nav a")) {
    tab.ariaCurrent = tab.getAttribute("href") === `#/${section}` ? "page" : null;
  }
  if (!board) {
    await show(root, signal, async () => {
      board = await ask("board", {}, signal);
      return [];
    });
  }
  if (!board || signal.aborted) return;
  const rendering = render({ root, params: new URLSearchParams(query), board, signal });
  root.focus({ preventScroll: true }); // whatever had the focus may be gone
  await rendering;
}

addEventListener("hashchange", route);
await route();
