import { all, need } from "./dom.js";

const button = need(".menu-button");
const isOpen = () => button.getAttribute("aria-expanded") === "true";

const lastInMenu = () => all("#menu :is(summary, [open] button)").at(-1);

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
  // Close the menu before Tab moves the focus, or the focus would skip the still inert page.
  if (key === "Tab" && !shiftKey && target === lastInMenu()) show(false);
  if (key !== "Escape") return;
  show(false);
  button.focus();
});
