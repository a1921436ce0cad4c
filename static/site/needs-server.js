// Stands in for a page that could not be fetched, until it can.
import { need } from "./dom.js";
import { request } from "./http.js";
import { onChange, waiting } from "./outbox.js";

function showUnsent() {
  need("#unsent").hidden = !waiting().some(({ move }) => move.type !== "sync");
}

async function retry() {
  const reply = document.hidden ? null : await request(location.href, { method: "HEAD" });
  if (reply && reply.status < 500) location.reload();
}

onChange(showUnsent);
showUnsent();
window.addEventListener("online", retry);
setInterval(retry, 5000);
