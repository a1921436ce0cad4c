import { need } from "./dom.js";

const button = need(".menu-button");
const isOpen = () => button.getAttribute("aria-expanded") === "true";

/** @param {boolean} open */
function show(open) {
  button.setAttribute("aria-expanded", String(open));
  need("main").inert = open; // What the menu half covers must not be hit by mistake.
}

/** @param {Event} event */
function closeIfOutside({ target }) {
  if (target instanceof Element && !target.closest(".menu-button, #menu")) show(false);
}

button.onclick = () => show(!isOpen());
document.addEventListener("pointerdown", closeIfOutside);
document.addEventListener("focusin", closeIfOutside);
document.addEventListener("keydown", ({ key }) => {
  if (key !== "Escape" || !isOpen()) return;
  show(false);
  button.focus();
});
