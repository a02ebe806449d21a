// Building elements. Strings always become text, never markup.

/**
 * An element's attributes. One that is false or undefined is left out, and one that is true has no value.
 * @typedef {Record<string, string | number | boolean | undefined>} Attributes
 */

/**
 * An element's child. One that is false or undefined is left out.
 * @typedef {Node | string | false | undefined} Child
 */

/**
 * Sets attributes on an element and replaces its children. Returns the element.
 * @template {Element} E
 * @param {E} element
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export function update(element, attributes, ...children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== false && value !== undefined) {
      element.setAttribute(name, value === true ? "" : String(value));
    }
  }
  element.replaceChildren(...children.filter((child) => child !== false && child !== undefined));
  return element;
}

/**
 * Returns a new HTML element.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes]
 * @param {Child[]} children
 */
export function html(tag, attributes = {}, ...children) {
  return update(document.createElement(tag), attributes, ...children);
}

/**
 * Returns a new SVG element.
 * @param {string} tag
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export function svg(tag, attributes, ...children) {
  return update(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, ...children);
}

/**
 * Tells a screen reader something. Each text gets a new node, so that a repeat is heard too.
 * @param {string} text
 */
export function announce(text) {
  document.getElementById("announcer")?.replaceChildren(html("p", {}, text));
}
