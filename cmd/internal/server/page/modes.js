import { html } from "./dom.js";
import { hashFor } from "./links.js";

const labelsByPath = {
  play: "Today",
  days: "Earlier days",
  practice: "Practice",
  own: "Your own",
};

/**
 * Returns the links to the ways to play.
 * @param {keyof labelsByPath} currentPath
 */
export function modeLinks(currentPath) {
  const nav = html("nav", { "aria-label": "Ways to play" });
  for (const [path, label] of Object.entries(labelsByPath)) {
    nav.append(html("a", { href: hashFor(path), "aria-current": path === currentPath && "page" }, label));
  }
  return nav;
}
