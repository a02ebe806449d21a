// Small parts that several views use.

/** @import { Attributes, Child } from "./dom.js" */

import { announce, html, update } from "./dom.js";
import { navigate } from "./links.js";
import { RequestError } from "./network.js";
import { say } from "./wording.js";

/** How long loading may take before the reader is told that it is slow. */
const slowMilliseconds = 3000;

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
 * @param {string | (() => string)} source the text, or a function that gives it as it then stands
 * @param {Attributes} [attributes]
 */
export function copyButton(label, source, attributes) {
  const element = button(label, copy, attributes);
  const paragraph = html("p", { class: "shared", tabindex: -1 });
  async function copy() {
    const text = typeof source === "string" ? source : source();
    try {
      await navigator.clipboard.writeText(text);
      element.textContent = `${say("copied")} ✓`;
      announce(say("copied"));
    } catch {
      paragraph.textContent = text;
      element.after(paragraph);
      paragraph.focus();
    }
  }
  return element;
}

/**
 * Returns a row of large figures, each above its name.
 * @param {[string, string][]} namesAndValues
 */
export function figures(namesAndValues) {
  const list = html("dl", { class: "figures" });
  for (const [name, value] of namesAndValues) {
    list.append(html("div", {}, html("dt", {}, name), html("dd", {}, value)));
  }
  return list;
}

/**
 * Returns a card that says why there is nothing else to show, and announces its title.
 * @param {string} title
 * @param {Child[]} children
 */
export function messageCard(title, ...children) {
  announce(title);
  return html("div", { class: "card narrow", role: "alert" }, html("h2", {}, title), ...children);
}

/**
 * Returns the note for a word that is not in the dictionary, wherever it was typed.
 * @param {string} word
 * @param {string[]} suggestions
 * @param {(suggestion: string) => string} [hrefFor] with this, they are links
 */
export function typoNote(word, suggestions, hrefFor) {
  const note = html("p", {}, say("notListed", { word }));
  if (suggestions.length === 0) {
    return note;
  }
  const [before, after = ""] = say("didYouMean").split("{words}");
  for (const [i, suggestion] of suggestions.entries()) {
    note.append(i === 0 ? ` ${before}` : ", ");
    note.append(hrefFor ? html("a", { href: hrefFor(suggestion) }, suggestion) : suggestion);
  }
  note.append(after);
  return note;
}

/**
 * Fills a container with what load returns. It shows "Loading…" until then, and an error if load fails.
 * @param {HTMLElement} container
 * @param {AbortSignal} signal
 * @param {() => Promise<Child[]>} load
 */
export async function loadInto(container, signal, load) {
  const state = html("p", { class: "state" }, say("loading"));
  update(container, { "aria-busy": "true" }, state);
  const timer = setTimeout(() => state.append(" ", say("stillLoading")), slowMilliseconds);
  try {
    const children = await load();
    signal.throwIfAborted();
    update(container, { "aria-busy": "false" }, ...children);
  } catch (error) {
    if (signal.aborted) {
      return;
    }
    if (!(error instanceof RequestError)) {
      reportError(error);
    }
    update(container, { "aria-busy": "false" }, errorCard(error));
  } finally {
    clearTimeout(timer);
  }
}

/**
 * Returns a card that shows an error, with a way to try again if that may help.
 * @param {unknown} error
 */
function errorCard(error) {
  const badRequest = 400;
  const canRetry = !(error instanceof RequestError && error.status === badRequest);
  const message = error instanceof RequestError ? error.message : say("pageFault");
  return html("div", { class: "card narrow" },
    html("p", { class: "problem", role: "alert" }, message),
    canRetry && button(say("tryAgain"), () => navigate(location.hash)),
  );
}
