// The page's entry point. It renders the view that the hash names, and again whenever the hash changes.

/** @import { GameFile } from "./edition.js" */

import { typedLetters } from "./alphabet.js";
import { today } from "./dates.js";
import { renderDays } from "./days.js";
import { announce, html, update } from "./dom.js";
import { Edition } from "./edition.js";
import { hashFor, navigate } from "./links.js";
import { fetchJson } from "./network.js";
import { keepForOffline } from "./offline.js";
import { renderOwn } from "./own.js";
import { renderPlay } from "./play.js";
import { renderPractice } from "./practice.js";
import { keepScrollPosition } from "./scroll.js";
import { GameStorage } from "./storage.js";
import { loadInto } from "./widgets.js";
import { say, setWording } from "./wording.js";

/**
 * What a view needs in order to render.
 * @typedef {object} ViewContext
 * @property {HTMLElement} root the element to fill
 * @property {URLSearchParams} params those of the hash
 * @property {Edition} edition
 * @property {GameStorage} storage
 * @property {AbortSignal} signal aborts when the reader leaves the view
 */

/**
 * One screen of the page.
 * @typedef {object} View
 * @property {string} tab the path of the header's tab that it belongs to, which is also the key of its string
 * @property {string} title the key of a string
 * @property {(context: ViewContext) => Promise<void>} render
 */

/**
 * The view for #/play, and for any path that names no other.
 * @type {View}
 */
const playView = { tab: "play", title: "play", render: renderPlay };

/** @type {Map<string, View>} */
const gameViews = new Map([
  ["days", { tab: "play", title: "earlierDays", render: renderDays }],
  ["practice", { tab: "play", title: "practice", render: renderPractice }],
  ["own", { tab: "play", title: "setYourOwn", render: renderOwn }],
]);

/**
 * These need the API, and a published site lacks their files.
 * @type {Map<string, View>}
 */
const apiViews = new Map([
  ["solve", {
    tab: "solve",
    title: "solve",
    render: lazily(async () => (await import("./explore/solve.js")).renderSolve),
  }],
  ["compare", {
    tab: "compare",
    title: "compare",
    render: lazily(async () => (await import("./explore/compare.js")).renderCompare),
  }],
]);

/**
 * Returns a render function that loads its code first. If the reader leaves meanwhile, the next view stays.
 * @param {() => Promise<View["render"]>} load
 * @returns {View["render"]}
 */
function lazily(load) {
  return async (context) => {
    const render = await load();
    if (!context.signal.aborted) {
      await render(context);
    }
  };
}

/** How long to wait for news of another edition, when there is one to go on with. */
const checkMilliseconds = 700;

const header = /** @type {HTMLElement} */ (document.querySelector("header"));
const root = /** @type {HTMLElement} */ (document.querySelector("main"));

/** Cancels the requests of the current view. */
let viewController = new AbortController();

/** @type {Edition | undefined} */
let edition;

const storage = new GameStorage(browserStorage(), location.pathname, (text) => {
  return edition ? typedLetters(edition.alphabet, text) : [];
});

/** The date on which the view was rendered. */
let renderedOn = today();

function browserStorage() {
  try {
    return localStorage;
  } catch {
    return undefined; // The player has turned it off.
  }
}

/** Loads the edition that is now published, and returns whether it is a new one. */
async function loadEdition() {
  const milliseconds = edition && checkMilliseconds;
  /** @type {GameFile} */
  const file = await fetchJson("data/game.json", { cache: "no-store", milliseconds });
  if (file.version === edition?.file.version) {
    return false;
  }
  edition = new Edition(file, (path) => fetchJson(`${path}?v=${file.version}`));
  setWording(file);
  document.documentElement.lang = file.language;
  document.documentElement.dir = file.direction;
  return true;
}

/** Returns whether there is a new edition. With no network, the old one goes on. */
function hasNewEdition() {
  return loadEdition().catch(() => false);
}

/**
 * @param {View} view
 * @param {boolean} hasApi
 */
function drawHeader(view, hasApi) {
  document.title = `${say(view.title)} · ${say("title")}`;
  const icon = html("img", { src: "icon.svg", alt: "", width: 28, height: 28 });
  const tabs = ["play", ...apiViews.keys()].map((tab) => {
    return html("a", { href: hashFor(tab), "aria-current": tab === view.tab && "page" }, say(tab));
  });
  update(header, {},
    html("a", { class: "brand", href: hashFor("play") }, icon, html("span", {}, say("title"))),
    hasApi && html("nav", { "aria-label": say("sections") }, ...tabs),
  );
}

async function renderCurrentView() {
  viewController.abort();
  viewController = new AbortController();
  const { signal } = viewController;
  announce("");
  renderedOn = today();

  if (edition) {
    // What is on the screen is about to go, so it must take no more typing.
    root.replaceChildren(html("p", { class: "state" }, say("loading")));
    await hasNewEdition();
  } else {
    await loadInto(root, signal, () => loadEdition().then(() => []));
  }
  if (!edition || signal.aborted) {
    return;
  }
  const hasApi = edition.file.api !== undefined;
  const [path, query] = location.hash.slice("#/".length).split("?");
  const view = gameViews.get(path) ?? (hasApi ? apiViews.get(path) : undefined) ?? playView;
  drawHeader(view, hasApi);
  // Solve and Compare are only in English.
  root.lang = view.tab === "play" ? edition.file.language : "en";
  root.dir = view.tab === "play" ? edition.file.direction : "ltr";
  // Whatever had the focus is gone. The view may move the focus again once it has loaded.
  root.focus({ preventScroll: true });
  try {
    await view.render({ root, params: new URLSearchParams(query), edition, storage, signal });
  } catch (error) {
    if (!signal.aborted) {
      await loadInto(root, signal, () => Promise.reject(error));
    }
  }
  if (!signal.aborted) {
    keepScrollPosition(signal);
  }
}

/** Brings a tab that was left open up to date. A game that is being played is not taken away at midnight. */
async function catchUp() {
  if (document.hidden) {
    return;
  }
  const isStale = renderedOn !== today() && !root.querySelector(".entry");
  if (await hasNewEdition() || isStale) {
    await renderCurrentView();
  }
}

addEventListener("hashchange", renderCurrentView);
// A link to where the reader is already, such as Today after midnight, changes no hash.
addEventListener("click", (event) => {
  const link = event.target instanceof Element && event.target.closest("a");
  if (link && link.hash === location.hash && !event.ctrlKey && !event.metaKey) {
    event.preventDefault();
    navigate(link.hash);
  }
});
await renderCurrentView();
addEventListener("focus", catchUp);
document.addEventListener("visibilitychange", catchUp);
if (edition?.file.offline) {
  keepForOffline();
}
