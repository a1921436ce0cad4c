import { need } from "../site/dom.js";

/**
 * Asks a button's `data-confirm` question, if it has one.
 * @param {HTMLElement} button
 * @returns {Promise<boolean>}
 */
export function confirmed({ dataset }) {
  const nothingToLose = "onceBegun" in dataset && !document.querySelector("[data-guess]");
  if (!dataset.confirm || nothingToLose) return Promise.resolve(true);
  const dialog = /** @type {HTMLDialogElement} */ (need("#confirm"));
  need("#question").textContent = need("#table").dataset.question ?? dataset.confirm;
  need("[value=yes]", dialog).textContent = dataset.yes ?? "";
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.onclose = () => resolve(dialog.returnValue === "yes");
  });
}
