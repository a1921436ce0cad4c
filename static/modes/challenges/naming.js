// Saves a name that was typed but not submitted. That happens when the name's form leaves the view,
// or when the player carries on without submitting it.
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
// On a shared device, the next pupil may type in the previous pupil's name field before choosing to
// join as someone else. That must not rename the previous pupil.
onClick(".someone-else", discard);
onClick("share-box button, [data-action]", save);
let phase = need("#table").dataset.phase;
document.addEventListener("table-change", () => {
  // When a round starts, the field stays in view, but the player has stopped typing to play.
  const hasStarted = phase === "idle" && need("#table").dataset.phase === "guess";
  phase = need("#table").dataset.phase;
  if (hasStarted || !all("#name:not(details:not([open]) *)").length) save();
});
document.addEventListener("entry-submit", save);
document.addEventListener("visibilitychange", () => document.hidden && save());
window.addEventListener("pagehide", save);

// A new table keeps what was typed. Once someone has joined, clear their name from the form for
// joining as someone else, so that the next person does not find it there.
let member = all(".someone-else")[0]?.id;
document.addEventListener("table-change", () => {
  const [fold] = all(".someone-else");
  if (fold && fold.id !== member) fold.querySelector("form")?.reset();
  member = fold?.id;
});
