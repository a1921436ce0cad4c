// A name that was typed and not saved is saved when its form goes, or the player goes on without it.
import { sendForm } from "../../board/local.js";
import { all, need, onClick } from "../../site/dom.js";

/** @type {HTMLFormElement | null} */
let unsaved = null;

function save() {
  if (unsaved) sendForm(unsaved);
  unsaved = null;
}

function discard() {
  unsaved = null;
}

document.addEventListener("input", ({ target }) => {
  if (target instanceof HTMLInputElement && target.id === "name") unsaved = target.form;
});
document.addEventListener("submit", discard);
// What the next pupil typed in the wrong field must not rename the last one.
onClick(".someone-else", discard);
onClick("share-box button, [data-action]", save);
let phase = need("#table").dataset.phase;
document.addEventListener("table-change", () => {
  // At the start of a round the field stays in view, but whoever was filling it in is now playing.
  const hasStarted = phase === "idle" && need("#table").dataset.phase === "guess";
  phase = need("#table").dataset.phase;
  if (hasStarted || !all("#name:not(details:not([open]) *)").length) save();
});
document.addEventListener("entry-submit", save);
document.addEventListener("visibilitychange", () => document.hidden && save());
window.addEventListener("pagehide", save);

// A new table keeps what was typed, but the name of whoever has just joined is not for the next.
let member = all(".someone-else")[0]?.id;
document.addEventListener("table-change", () => {
  const [fold] = all(".someone-else");
  if (fold && fold.id !== member) fold.querySelector("form")?.reset();
  member = fold?.id;
});
