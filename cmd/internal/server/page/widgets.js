// Small parts that several views use.

/** @import { Attributes, Child } from "./dom.js" */

import { ApiError, errorMessage } from "./api.js";
import { announce, html, update } from "./dom.js";
import { navigate } from "./links.js";

/**
 * Returns a button that submits no form.
 * @param {string} label
 * @param {() => void} onClick
 * @param {Attributes} [attributes]
 */
export function button(label, onClick, attributes = {}) {
  const element = html("button", { type: "button", ...attributes }, label);
  element.addEventListener("click", onClick);
  return element;
}

/**
 * Returns a link that looks like a button.
 * @param {string} href
 * @param {Child[]} children
 */
export function buttonLink(href, ...children) {
  return html("a", { class: "button", href }, ...children);
}

/**
 * Returns a button that copies a text. Without a clipboard, it shows the text to be copied by hand.
 * @param {string} label
 * @param {string} text
 * @param {Attributes} [attributes]
 */
export function copyButton(label, text, attributes) {
  const element = button(label, copy, attributes);
  async function copy() {
    try {
      await navigator.clipboard.writeText(text);
      element.textContent = "Copied ✓";
      announce("Copied");
    } catch {
      const paragraph = html("p", { class: "shared", tabindex: -1 }, text);
      element.replaceWith(paragraph);
      paragraph.focus();
    }
  }
  return element;
}

/**
 * Returns a row of large figures, each above its name.
 * @param {Record<string, string | number>} valuesByName
 */
export function figures(valuesByName) {
  const list = html("dl", { class: "figures" });
  for (const [name, value] of Object.entries(valuesByName)) {
    list.append(html("div", {}, html("dt", {}, name), html("dd", {}, String(value))));
  }
  return list;
}

/**
 * Fills a container with what load returns. It shows "Loading…" until then, and an error if load fails.
 * @param {HTMLElement} container
 * @param {AbortSignal} signal
 * @param {() => Promise<Child[]>} load
 */
export async function loadInto(container, signal, load) {
  update(container, { "aria-busy": "true" }, html("p", { class: "state" }, "Loading…"));
  try {
    const children = await load();
    signal.throwIfAborted();
    update(container, { "aria-busy": "false" }, ...children);
  } catch (error) {
    if (signal.aborted) {
      return;
    }
    if (!(error instanceof ApiError)) {
      reportError(error);
    }
    update(container, { "aria-busy": "false" }, errorCard(error));
  }
}

/**
 * Returns a card that shows an error, with a way to try again if that may help.
 * @param {unknown} error
 */
function errorCard(error) {
  const badRequest = 400;
  const canRetry = error instanceof ApiError && error.status !== badRequest;
  return html("div", { class: "card narrow" },
    html("p", { class: "problem", role: "alert" }, errorMessage(error)),
    canRetry && button("Try again", () => navigate(location.hash)),
  );
}
