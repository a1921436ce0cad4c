import "./menu.js";
import "./share.js";
import "./spoilers.js";
import "./taps.js";
import { cookie } from "./http.js";
import { isPageBehind, onChange, waiting } from "./outbox.js";

// A form may have been open since before the token last changed.
document.addEventListener("submit", ({ target }) => {
  const field =
    target instanceof HTMLFormElement && target.elements.namedItem("csrfmiddlewaretoken");
  if (field instanceof HTMLInputElement && cookie("csrftoken")) field.value = cookie("csrftoken");
});

// A page restored by Back may show a secret that has since been hidden, or a game that moved on.
window.addEventListener("pageshow", ({ persisted }) => {
  if (persisted) location.reload();
});

// Games that were played offline arrive after a page of figures has been drawn.
if ("countsGames" in document.body.dataset) {
  const catchUp = () => isPageBehind() && !waiting().length && location.reload();
  onChange(catchUp);
  catchUp();
}

window.addEventListener("load", async () => {
  try {
    await navigator.serviceWorker.register(document.body.dataset.worker ?? "");
    for (const other of await navigator.serviceWorker.getRegistrations()) {
      if (other.scope !== `${location.origin}/`) other.unregister(); // That of version 1.0.
    }
  } catch {
    // There is none over plain HTTP or in some private windows, and the site works without.
  }
});
