// The reader's place in a view. A browser cannot restore it, since a view is empty until it has loaded.

history.scrollRestoration = "manual";

/** How long scrolling must rest before its place is noted. Safari limits how often history may be written. */
const restMilliseconds = 100;

/**
 * Goes back to where the reader was in a view that has just been rendered, and notes where they go.
 * On a first visit it goes to the view's result, if it has one.
 * @param {AbortSignal} signal
 */
export function keepScrollPosition(signal) {
  const result = document.querySelector("[data-result]");
  if (typeof history.state?.scrollY === "number") {
    scrollTo(0, history.state.scrollY);
  } else if (result && result.getBoundingClientRect().top > innerHeight / 2) {
    result.scrollIntoView();
  }

  const note = () => history.replaceState({ scrollY }, "");
  let timer = 0;
  addEventListener("scroll", () => {
    clearTimeout(timer);
    timer = setTimeout(note, restMilliseconds);
  }, { signal });
  // A link may be followed before the scrolling has rested.
  addEventListener("click", (event) => {
    if (event.target instanceof Element && event.target.closest("a")) {
      note();
    }
  }, { signal, capture: true });
  signal.addEventListener("abort", () => clearTimeout(timer));
}
