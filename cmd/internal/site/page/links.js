// Links within the page. A hash such as #/solve?from=cold&to=warm names a view and holds all of its state.

/**
 * The parameters of a link or a request.
 * @typedef {Record<string, string | number | boolean | null | undefined>} Params
 */

/**
 * Returns a query string without the parameters that are off or empty.
 * @param {Params} params
 */
export function queryString(params) {
  const query = new URLSearchParams();
  for (const [name, value] of Object.entries(params)) {
    if (value) {
      query.append(name, String(value));
    }
  }
  return query.toString();
}

/**
 * Returns the hash that opens a view.
 * @param {string} path the view's name
 * @param {Params} [params]
 */
export function hashFor(path, params = {}) {
  const query = queryString(params);
  return query ? `#/${path}?${query}` : `#/${path}`;
}

/**
 * Returns the whole URL of a hash, to be shared.
 * @param {string} hash
 */
export function absoluteUrl(hash) {
  return new URL(hash, location.href).href;
}

/**
 * Goes to a hash, or shows it afresh if the reader is there already.
 * @param {string} hash
 */
export function navigate(hash) {
  if (location.hash === hash) {
    history.replaceState(null, ""); // It is a new visit, with no place to go back to.
    dispatchEvent(new HashChangeEvent("hashchange"));
  } else {
    location.hash = hash;
  }
}
