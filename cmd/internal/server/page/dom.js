import { ApiError, query } from "./api.js";

/**
 * What a view is given. Its signal ends when the reader goes elsewhere.
 * @typedef {{root: HTMLElement, params: URLSearchParams, board: import("./api.js").Board, signal: AbortSignal}} View
 * @typedef {Record<string, string | number | boolean | undefined>} Attributes
 * @typedef {Node | string | false | undefined} Child
 */

/**
 * Strings always become text, never markup.
 * @template {Element} E
 * @param {E} element @param {Attributes} attributes @param {Child[]} children
 */
export function fill(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== false && value !== undefined) element.setAttribute(name, value === true ? "" : String(value));
  }
  element.replaceChildren(...children.filter((child) => child !== false && child !== undefined));
  return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag @param {Attributes} [attributes] @param {Child[]} children
 */
export function el(tag, attributes = {}, ...children) {
  return fill(document.createElement(tag), attributes, children);
}

/** @param {string} label @param {() => void} onClick @param {Attributes} [attributes] */
export function button(label, onClick, attributes = {}) {
  const element = el("button", { type: "button", ...attributes }, label);
  element.addEventListener("click", onClick);
  return element;
}

/** @param {string} path @param {import("./api.js").Params} params */
export function link(path, params) {
  return `#/${path}?${query(params)}`.replace(/\?$/, "");
}

/** Goes to an address, or shows it afresh if the reader is there already. @param {string} hash */
export function go(hash) {
  if (location.hash === hash) dispatchEvent(new HashChangeEvent("hashchange"));
  else location.hash = hash;
}

/** Tells a screen reader. A new node each time, so that a repeat is heard too. @param {string} text */
export function announce(text) {
  document.getElementById("announcer")?.replaceChildren(el("p", {}, text));
}

/** @param {number} count @param {string} noun */
export function plural(count, noun) {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}

/** @param {[string, string | number][]} pairs */
export function figures(pairs) {
  return el("dl", { class: "figures" }, ...pairs.map(([name, value]) => el("div", {}, el("dt", {}, name), el("dd", {}, String(value)))));
}

/** @param {unknown} error */
export function describe(error) {
  return error instanceof ApiError ? error.message : "Something went wrong on this page.";
}

/**
 * Fills a place with what load gives, and meanwhile or instead with a state: loading, or an error with a way to try again.
 * @param {HTMLElement} place @param {AbortSignal} signal @param {() => Promise<Child[]>} load
 * @returns {Promise<boolean>} whether it loaded
 */
export async function show(place, signal, load) {
  fill(place, { "aria-busy": "true" }, [el("p", { class: "state" }, "Loading…")]);
  try {
    const children = await load();
    signal.throwIfAborted();
    fill(place, { "aria-busy": "false" }, children);
    return true;
  } catch (error) {
    if (signal.aborted) return false;
    if (!(error instanceof ApiError)) reportError(error);
    const isPassing = error instanceof ApiError && error.status !== 400;
    fill(place, { "aria-busy": "false" }, [
      el("div", { class: "card narrow" }, el("p", { class: "problem", role: "alert" }, describe(error)), isPassing && button("Try again", () => go(location.hash))),
    ]);
    return false;
  }
}

/** A button that copies text, or else shows it to be copied by hand. @param {string} label @param {string} text @param {Attributes} [attributes] */
export function copyButton(label, text, attributes) {
  const element = button(label, async () => {
    try {
      await navigator.clipboard.writeText(text);
      element.textContent = "Copied ✓";
      announce("Copied");
    } catch {
      const shown = el("p", { class: "shared", tabindex: -1 }, text);
      element.replaceWith(shown);
      shown.focus();
    }
  }, attributes);
  return element;
}

/** @param {string} hash */
export function absolute(hash) {
  return new URL(hash, location.href).href;
}
