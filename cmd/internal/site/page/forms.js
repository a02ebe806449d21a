// Forms and their fields. A field starts with its value in the current link.

/** @import { Params } from "./links.js" */

import { announce, html } from "./dom.js";
import { hashFor, navigate } from "./links.js";

/** The attributes of an input for words, which a phone must not correct or complete. */
export const wordInputAttributes = {
  type: "text",
  autocomplete: "off",
  autocapitalize: "none",
  autocorrect: "off",
  spellcheck: "false",
  dir: "auto",
};

/**
 * Returns a control under its label.
 * @param {string} label
 * @param {HTMLElement} control
 */
export function field(label, control) {
  return html("label", { class: "field" }, label, control);
}

/**
 * Returns a field for words.
 * @param {string} label
 * @param {string} name
 * @param {URLSearchParams} params
 * @param {{required?: boolean}} [options]
 */
export function wordField(label, name, params, { required = true } = {}) {
  const value = params.get(name) ?? "";
  return field(label, html("input", { ...wordInputAttributes, name, required, value }));
}

/**
 * Returns a field for several lines of words.
 * @param {string} label
 * @param {string} name
 * @param {URLSearchParams} params
 * @param {string} placeholder
 */
export function textField(label, name, params, placeholder) {
  const attributes = { ...wordInputAttributes, type: undefined, name, rows: 3, placeholder };
  const element = field(label, html("textarea", attributes, params.get(name) ?? ""));
  element.classList.add("wide");
  return element;
}

/**
 * Returns the fields for the two ends of a ladder.
 * @param {URLSearchParams} params
 * @param {string} fromLabel
 * @param {string} toLabel
 */
export function endFields(params, fromLabel, toLabel) {
  return [wordField(fromLabel, "from", params), wordField(toLabel, "to", params)];
}

/**
 * Returns a field that offers a choice of numbers.
 * @param {string} label
 * @param {string} name
 * @param {number[]} values
 * @param {number} selected
 */
export function selectField(label, name, values, selected) {
  const options = values.map((value) => html("option", { selected: value === selected }, String(value)));
  return field(label, html("select", { name }, ...options));
}

/**
 * Returns a checkbox beside its label.
 * @param {string} label
 * @param {string} name
 * @param {string} value what the parameter is when the box is checked
 * @param {URLSearchParams} params
 */
export function checkbox(label, name, value, params) {
  const checked = params.get(name) === value;
  return html("label", { class: "checkbox" }, html("input", { type: "checkbox", name, value, checked }), label);
}

/**
 * Returns a form that puts its values in the hash, so that every result has a link.
 * @param {string} path the view that it opens
 * @param {string} submitLabel
 * @param {HTMLElement[]} fields these go beside the button
 * @param {HTMLElement[]} [moreFields] these go in a second row
 */
export function linkForm(path, submitLabel, fields, moreFields = []) {
  const form = html("form", { class: "card narrow" },
    html("div", { class: "row" }, ...fields, html("button", { class: "primary" }, submitLabel)),
    moreFields.length > 0 && html("div", { class: "row more" }, ...moreFields),
  );
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    /** @type {Params} */
    const params = {};
    for (const [name, value] of new FormData(form)) {
      params[name] = String(value).trim();
    }
    navigate(hashFor(path, params));
  });
  return form;
}

/**
 * Returns the place for a form's result. That shows only while the form still asks what it answers.
 * @param {HTMLFormElement} form
 */
export function resultOf(form) {
  const result = html("div", { "data-result": true });
  const question = () => JSON.stringify([...new FormData(form)]);
  const answered = question();
  form.addEventListener("input", () => {
    result.hidden = question() !== answered;
    announce("");
  });
  return result;
}
