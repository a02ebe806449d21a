import { html } from "./dom.js";
import { button } from "./widgets.js";
import { say } from "./wording.js";

/** How long it takes before the dialog can be confirmed, so that the second of two quick taps cannot do it. */
const guardMilliseconds = 600;

/**
 * Asks whether the player really means to give up.
 * @param {HTMLElement} parent the dialog goes with this, if that leaves the page
 * @param {() => void} onTap called at once, before a second tap can land on what lies beneath
 * @returns {Promise<boolean>}
 */
export function confirmGivingUp(parent, onTap) {
  /** @param {string} answer */
  function close(answer) {
    dialog.close(answer);
    onTap();
  }
  const confirmButton = button(say("giveUpConfirm"), () => close("confirmed"), { disabled: true });
  /** @type {HTMLDialogElement} */
  const dialog = html("dialog", { class: "card narrow", "aria-labelledby": "give-up-question" },
    html("p", { id: "give-up-question" }, say("giveUpQuestion")),
    html("div", { class: "row" },
      button(say("keepPlaying"), () => close(""), { class: "primary", autofocus: true }),
      confirmButton,
    ),
  );
  parent.append(dialog);
  dialog.showModal();
  setTimeout(() => confirmButton.removeAttribute("disabled"), guardMilliseconds);
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => {
      dialog.remove();
      resolve(dialog.returnValue === "confirmed");
    });
  });
}
