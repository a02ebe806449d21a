// A worksheet on the screen. The server renders it, as it does for the command, and this makes it editable.

import { html } from "../dom.js";
import { queryString } from "../links.js";
import { answered, RequestError } from "../network.js";
import { button } from "../widgets.js";
import { say } from "../wording.js";

const longestClue = 200;
/** Safari limits how often a link may be rewritten. */
const typingMilliseconds = 300;

const screenStyle = `
  [contenteditable] { display: inline-block; min-width: 6em; max-width: 100%; cursor: text }
  h2 button { min-height: 2em; font: inherit; font-size: 10pt; font-weight: normal }
  @media screen { [contenteditable] { background: #fff6dd } }
  @media print { button { display: none } [contenteditable] { display: inline; outline: none } }
`;

export class Sheet {
  #state;
  #handlers;
  /** A clue has changed since the server fitted the ladders to the page. */
  #isEdited = false;
  #typingTimer = 0;

  element = html("iframe", { class: "sheet", title: "The worksheet", hidden: true });

  /**
   * @param {Record<string, string>} state its ladders, clues, title and moves. It changes the clues.
   * @param {{onChange: () => void, onRedraw?: (place: number) => void}} handlers
   */
  constructor(state, handlers) {
    this.#state = state;
    this.#handlers = handlers;
  }

  /**
   * Shows the sheet as it now stands, or throws a RequestError.
   * @param {number} [focused] the ladder whose button is to have the focus
   */
  async load(focused) {
    const { ladders, clues, title, moves } = this.#state;
    const url = `api/worksheet?${queryString({ ladders, clues, title, moves })}`;
    await answered(new Promise((resolve) => {
      this.element.addEventListener("load", resolve, { once: true });
      // To set the source again would add to the history.
      if (this.element.contentDocument && this.element.src) {
        this.element.contentWindow?.location.replace(url);
      } else {
        this.element.src = url;
      }
    }));
    const page = this.element.contentDocument;
    this.element.hidden = !page?.querySelector(".ladder");
    if (!page || this.element.hidden) {
      const reply = page?.contentType === "application/json" && await (await fetch(url)).json();
      throw new RequestError(reply ? `The sheet cannot be made: ${reply.error}.` : say("notAnswering"), 0);
    }
    this.#isEdited = false;
    // Two loads at once end on one page.
    if (!page.querySelector("[contenteditable]")) {
      this.#addTools(page);
    }
    page.querySelectorAll("button")[focused ?? -1]?.focus();
  }

  async print() {
    if (this.#isEdited) {
      await this.load();
    }
    if (!this.element.hidden) {
      this.element.contentWindow?.print();
    }
  }

  /**
   * Prints the sheet, and not the page around it.
   * @param {KeyboardEvent} event
   */
  takePrintKey(event) {
    if (event.key === "p" && (event.ctrlKey || event.metaKey)) {
      event.preventDefault();
      this.print().catch(reportError);
    }
  }

  /** @param {Document} page */
  #addTools(page) {
    page.head.append(html("style", {}, screenStyle));
    page.addEventListener("keydown", (event) => this.takePrintKey(event));
    const answers = page.querySelectorAll(".answers li bdi");
    const { onRedraw } = this.#handlers;
    for (const [place, ladder] of page.querySelectorAll(".ladder").entries()) {
      const words = (answers[place].textContent ?? "").split(" – ");
      for (const [step, clue] of [...ladder.querySelectorAll("bdi")].entries()) {
        if (step > 0) {
          this.#makeEditable(clue, words[step]);
        }
      }
      const label = { "aria-label": `Draw ladder ${place + 1} again` };
      ladder.querySelector("h2")?.append(onRedraw ? button("Draw again", () => onRedraw(place), label) : "");
    }
    const fit = () => this.element.style.setProperty("height", `${page.documentElement.offsetHeight + 2}px`);
    new ResizeObserver(fit).observe(page.documentElement);
  }

  /**
   * @param {HTMLElement} clue
   * @param {string} word
   */
  #makeEditable(clue, word) {
    clue.contentEditable = "true";
    clue.setAttribute("role", "textbox");
    clue.setAttribute("aria-label", `The clue for ${word}`);
    const text = () => (clue.textContent ?? "").replace(/\s+/g, " ").trim().slice(0, longestClue);
    clue.dataset.word = word;
    clue.addEventListener("input", () => {
      // A word has one clue, wherever it is on the sheet.
      for (const other of clue.ownerDocument.querySelectorAll(`[data-word="${CSS.escape(word)}"]`)) {
        if (other !== clue) {
          other.textContent = text();
        }
      }
      this.#state.clues = JSON.stringify({ ...JSON.parse(this.#state.clues ?? "{}"), [word]: text() });
      this.#isEdited = true;
      clearTimeout(this.#typingTimer);
      this.#typingTimer = setTimeout(this.#handlers.onChange, typingMilliseconds);
    });
    clue.addEventListener("keydown", (event) => {
      if (event.key === "Enter" && !event.isComposing) {
        event.preventDefault();
        this.#handlers.onChange();
      }
    });
    clue.addEventListener("paste", (event) => {
      event.preventDefault();
      clue.ownerDocument.execCommand("insertText", false, event.clipboardData?.getData("text/plain"));
    });
    clue.addEventListener("blur", () => {
      clue.replaceChildren(text());
      this.#handlers.onChange();
    });
  }
}
