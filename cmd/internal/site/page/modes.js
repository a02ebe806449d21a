import { html } from "./dom.js";
import { hashFor } from "./links.js";
import { say } from "./wording.js";

/** The key of each link's string. */
const labelsByPath = {
  play: "today",
  days: "earlierDays",
  practice: "practice",
  own: "yourOwn",
};

/**
 * Returns the links to the ways to play.
 * @param {string} currentPath
 */
export function modeLinks(currentPath) {
  const nav = html("nav", { "aria-label": say("waysToPlay") });
  for (const [path, label] of Object.entries(labelsByPath)) {
    nav.append(html("a", { href: hashFor(path), "aria-current": path === currentPath && "page" }, say(label)));
  }
  return nav;
}
