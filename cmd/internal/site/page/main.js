// The page's entry point. It renders the view that the hash names, and again whenever the hash changes.

/** @import { GameFile } from "./catalog.js" */

import { typedLetters } from "./alphabet.js";
import { addDays, today } from "./dates.js";
import { renderDays } from "./days.js";
import { announce, html, update } from "./dom.js";
import { Catalog } from "./catalog.js";
import { renderHelp } from "./help.js";
import { hashFor, navigate } from "./links.js";
import { answered, fetchJson } from "./network.js";
import { keepForOffline, startWorker, updateWorker } from "./offline.js";
import { renderOwn } from "./own.js";
import { renderPlay } from "./play.js";
import { renderPractice } from "./practice.js";
import { keepScrollPosition } from "./scroll.js";
import { renderStats } from "./stats.js";
import { GameStorage } from "./storage.js";
import { loadInto } from "./widgets.js";
import { say, setWording } from "./wording.js";

/**
 * What a view needs in order to render.
 * @typedef {object} ViewContext
 * @property {HTMLElement} root the element to fill
 * @property {URLSearchParams} params those of the hash
 * @property {Catalog} catalog
 * @property {GameStorage} storage
 * @property {AbortSignal} signal aborts when the reader leaves the view
 */

/**
 * One screen of the page.
 * @typedef {object} View
 * @property {string} title the key of a string
 * @property {(context: ViewContext) => Promise<void>} render
 */

/**
 * The view for #/play, and for any path that names no other.
 * @type {View}
 */
const playView = { title: "play", render: renderPlay };

/** @type {Map<string, View>} */
const gameViews = new Map([
  ["days", { title: "earlierDays", render: renderDays }],
  ["practice", { title: "practice", render: renderPractice }],
  ["own", { title: "setYourOwn", render: renderOwn }],
  ["stats", { title: "statistics", render: renderStats }],
  ["help", { title: "howToPlay", render: renderHelp }],
]);

/**
 * These need the API, and a published site lacks their files. Each has a tab, and its path is the key of its title.
 * @type {Map<string, View["render"]>}
 */
const apiViews = new Map([
  ["solve", lazily(async () => (await import("./explore/solve.js")).renderSolve)],
  ["compare", lazily(async () => (await import("./explore/compare.js")).renderCompare)],
  ["worksheet", lazily(async () => (await import("./explore/worksheet.js")).renderWorksheet)],
]);

/**
 * Returns a render function that loads its code first. If the reader leaves meanwhile, the next view stays.
 * @param {() => Promise<View["render"]>} load
 * @returns {View["render"]}
 */
function lazily(load) {
  let hasFailed = false;
  return async (context) => {
    /** @type {View["render"] | undefined} */
    let render;
    await loadInto(context.root, context.signal, async () => {
      // A browser remembers a failed import until the page is loaded again.
      if (hasFailed) {
        await fetchJson("healthz", { signal: context.signal });
        location.reload();
        return [];
      }
      render = await answered(load()).catch((error) => {
        hasFailed = true;
        throw error;
      });
      return [];
    });
    if (!context.signal.aborted) {
      await render?.(context);
    }
  };
}

/** How long to wait for news of another catalog, when there is one to go on with. */
const checkMilliseconds = 700;

const header = /** @type {HTMLElement} */ (document.querySelector("header"));
const root = /** @type {HTMLElement} */ (document.querySelector("main"));

/** Cancels the requests of the current view. */
let viewController = new AbortController();

/** @type {Catalog | undefined} */
let catalog;

const storage = new GameStorage(browserStorage(), location.pathname, (text) => {
  return catalog ? typedLetters(catalog.alphabet, text) : [];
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

/** Loads the catalog that is now published, and returns whether it is a new one. */
async function loadCatalog() {
  const milliseconds = catalog && checkMilliseconds;
  /** @type {GameFile} */
  const file = await fetchJson("data/game.json", { cache: "no-store", milliseconds });
  if (file.version === catalog?.file.version) {
    return false;
  }
  catalog = new Catalog(file, async (path) => {
    const content = await fetchJson(`${path}?v=${file.version}`);
    // On a first visit the worker has not seen the request.
    keepForOffline([path]);
    return content;
  });
  if (file.isPublished) {
    startWorker(refresh);
  }
  setWording(file);
  document.documentElement.lang = file.language;
  document.documentElement.dir = file.direction;
  return true;
}

/** Returns whether there is a new catalog. With no network, the old one goes on. */
function hasNewCatalog() {
  return loadCatalog().catch(() => false);
}

/**
 * @param {View} view
 * @param {boolean} hasApi
 */
function drawHeader(view, hasApi) {
  const current = apiViews.has(view.title) ? view.title : "play";
  document.title = `${say(view.title)} · ${say("title")}`;
  const icon = html("img", { src: "icon.svg", alt: "", width: 28, height: 28 });
  const tabs = ["play", ...apiViews.keys()].map((tab) => {
    return html("a", { href: hashFor(tab), "aria-current": tab === current && "page" }, say(tab));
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

  if (catalog) {
    // What is on the screen is about to go, so it must take no more typing.
    root.replaceChildren(html("p", { class: "state" }, say("loading")));
    await hasNewCatalog();
    updateWorker().catch(() => {});
  } else {
    await loadInto(root, signal, () => loadCatalog().then(() => []));
  }
  if (!catalog || signal.aborted) {
    return;
  }
  const hasApi = catalog.file.api !== undefined;
  const [path, query] = location.hash.slice("#/".length).split("?");
  const renderWithApi = hasApi && apiViews.get(path);
  const view = renderWithApi ? { title: path, render: renderWithApi } : gameViews.get(path) ?? playView;
  drawHeader(view, hasApi);
  // The views of the API are only in English.
  root.lang = renderWithApi ? "en" : catalog.file.language;
  root.dir = renderWithApi ? "ltr" : catalog.file.direction;
  // Whatever had the focus is gone. The view may move the focus again once it has loaded.
  root.focus({ preventScroll: true });
  try {
    await view.render({ root, params: new URLSearchParams(query), catalog, storage, signal });
  } catch (error) {
    if (!signal.aborted) {
      await loadInto(root, signal, () => Promise.reject(error));
    }
  }
  if (!signal.aborted) {
    keepScrollPosition(signal);
  }
}

/** Renders the view again if it is out of date. A game sees to midnight itself. */
async function refresh() {
  const isStale = renderedOn !== today() && !root.querySelector(".play");
  if (await hasNewCatalog() || isStale) {
    await renderCurrentView();
  }
}

/** Brings a tab that was left open up to date. */
async function catchUp() {
  if (!document.hidden) {
    await refresh();
    await updateWorker().catch(() => {});
  }
}

/** Has the worker keep what tomorrow needs, even if the player makes no move today. */
async function keepTomorrow() {
  const puzzle = await catalog?.puzzleOn(addDays(today(), 1));
  keepForOffline(puzzle ? [`data/words-${puzzle.answer[0].letters.length}.json`] : []);
}

addEventListener("hashchange", renderCurrentView);
// A link to where the reader is already, such as Today after midnight, changes no hash.
addEventListener("click", (event) => {
  const link = event.target instanceof Element && event.target.closest("a");
  if (link && link.href === location.href && !event.ctrlKey && !event.metaKey) {
    event.preventDefault();
    navigate(link.hash);
  }
});
await renderCurrentView();
addEventListener("focus", catchUp);
document.addEventListener("visibilitychange", catchUp);
await Promise.allSettled([keepTomorrow(), updateWorker()]);
