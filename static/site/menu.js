import { need } from "./dom.js";

const button = need(".menu-button");
const isOpen = () => button.getAttribute("aria-expanded") === "true";
/** @param {boolean} open */
const show = (open) => button.setAttribute("aria-expanded", String(open));

button.onclick = () => show(!isOpen());
document.addEventListener("focusin", ({ target }) => {
  if (target instanceof Element && !target.closest(".menu-button, #menu")) show(false);
});
document.addEventListener("keydown", ({ key }) => {
  if (key !== "Escape" || !isOpen()) return;
  show(false);
  button.focus();
});
