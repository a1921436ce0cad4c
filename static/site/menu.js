import { all, need } from "./dom.js";

const button = need(".menu-button");
const isOpen = () => button.getAttribute("aria-expanded") === "true";

/** @param {boolean} open */
function show(open) {
  button.setAttribute("aria-expanded", String(open));
  need("main").inert = open; // A screen reader should not offer what cannot be pressed.
}

button.onclick = () => show(!isOpen());
document.addEventListener("focusin", ({ target }) => {
  if (target instanceof Element && !target.closest(".menu-button, #menu")) show(false);
});
document.addEventListener("keydown", ({ key, shiftKey, target }) => {
  if (!isOpen()) return;
  // Before the focus moves, or it would pass over the whole page.
  if (key === "Tab" && !shiftKey && target === all("#menu :is(a, button)").at(-1)) show(false);
  if (key !== "Escape") return;
  show(false);
  button.focus();
});
