// A name that was typed and not saved is saved when its form goes, or play goes on without it.
import { sendForm } from "../../board/local.js";
import { all } from "../../site/dom.js";

/** @type {HTMLFormElement | null} */
let unsaved = null;

function save() {
  if (unsaved) sendForm(unsaved);
  unsaved = null;
}

document.addEventListener("input", ({ target }) => {
  if (target instanceof HTMLInputElement && target.id === "name") unsaved = target.form;
});
document.addEventListener("submit", () => {
  unsaved = null;
});
document.addEventListener("table-change", () => {
  if (!all("#name:not(details:not([open]) *)").length) save();
});
document.addEventListener("entry-submit", save);
window.addEventListener("pagehide", save);
