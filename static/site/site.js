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
