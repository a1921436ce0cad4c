import { csrfToken } from "./http.js";

// A form may have been open since before the token last changed.
document.addEventListener("submit", ({ target }) => {
  const field =
    target instanceof HTMLFormElement && target.elements.namedItem("csrfmiddlewaretoken");
  if (field instanceof HTMLInputElement && csrfToken()) field.value = csrfToken();
});
