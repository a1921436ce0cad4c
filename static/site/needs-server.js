// Runs on the page that the service worker shows when the real page cannot be fetched. It reloads
// as soon as the server answers.
import { need } from "./dom.js";
import { request } from "./http.js";
import { onChange, waiting } from "./outbox.js";

function showUnsent() {
  need("#unsent").hidden = !waiting().some(({ move }) => move.type !== "sync");
}

async function retry() {
  const response = document.hidden ? null : await request(location.href, { method: "HEAD" });
  if (response && response.status < 500) location.reload();
}

onChange(showUnsent);
showUnsent();
window.addEventListener("online", retry);
setInterval(retry, 5000);
