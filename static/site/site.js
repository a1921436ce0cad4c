import "./share.js";
import { csrfToken } from "./http.js";

// A form may have been open since before the token last changed.
document.addEventListener("submit", ({ target }) => {
  const field =
    target instanceof HTMLFormElement && target.elements.namedItem("csrfmiddlewaretoken");
  if (field instanceof HTMLInputElement && csrfToken()) field.value = csrfToken();
});

// A page restored by Back may show a secret that has since been hidden, or a game that moved on.
window.addEventListener("pageshow", ({ persisted }) => {
  if (persisted) location.reload();
});

// A double tap may remove its button. Its second half must not hit what takes that place.
/** @type {{control: Element, x: number, y: number, at: number} | null} */
let lastTap = null;
document.addEventListener(
  "click",
  (event) => {
    const control = event.target instanceof Element && event.target.closest("button");
    if (!control || event.detail === 0) return;
    const { clientX: x, clientY: y, timeStamp: at } = event;
    const isSecond =
      lastTap &&
      event.detail > 1 &&
      at - lastTap.at < 500 &&
      Math.hypot(x - lastTap.x, y - lastTap.y) < 20;
    if (
      isSecond &&
      !lastTap?.control.isConnected &&
      !(control.id && control.id === lastTap?.control.id)
    ) {
      event.preventDefault();
      event.stopPropagation();
    }
    lastTap = { control, x, y, at };
  },
  { capture: true },
);
