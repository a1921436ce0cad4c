import "./menu.js";
import "./share.js";
import "./spoilers.js";
import "./taps.js";
import { cookie } from "./http.js";
import { isPageBehind, onChange, waiting } from "./outbox.js";

// The CSRF token may have changed since the form was drawn, so take it from the cookie.
document.addEventListener("submit", ({ target }) => {
  const field =
    target instanceof HTMLFormElement && target.elements.namedItem("csrfmiddlewaretoken");
  if (field instanceof HTMLInputElement && cookie("csrftoken")) field.value = cookie("csrftoken");
});

// A page restored by Back may show a secret that has since been hidden, or a game that moved on.
window.addEventListener("pageshow", ({ persisted }) => {
  if (persisted) location.reload();
});

// Games played offline may reach the server after a page of history or statistics was drawn. Such a
// page reloads once the outbox is empty.
if ("countsGames" in document.body.dataset) {
  const catchUp = () => isPageBehind() && !waiting().length && location.reload();
  onChange(catchUp);
  catchUp();
}

window.addEventListener("load", async () => {
  try {
    await navigator.serviceWorker.register(document.body.dataset.worker ?? "");
    for (const other of await navigator.serviceWorker.getRegistrations()) {
      // Version 1.0 registered its worker under another scope.
      if (other.scope !== `${location.origin}/`) other.unregister();
    }
    // A new worker takes over the open pages, but misses one that is still loading at that moment.
    const { active } = await navigator.serviceWorker.ready;
    if (!navigator.serviceWorker.controller) active?.postMessage("claim");
  } catch {
    // The site works without a service worker, as it must over plain HTTP and in some private
    // windows.
  }
});
