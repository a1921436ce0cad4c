// Builds the private link. What follows its # is never sent to a server.
import { need } from "../site/dom.js";
import { chosenFor, find } from "./secrets.js";

/** @param {import("./secrets.js").Place & {commitment: string | null}} view */
export function writeHandover(view) {
  const panel = need("#handover");
  if (panel.hidden) return;
  const entry = view.commitment ? find(view.commitment) : chosenFor(view);
  const fields = new URLSearchParams({
    seat: String(view.seat),
    key: panel.dataset.key ?? "",
    ...(entry && { round: String(entry.round), secret: entry.secret, salt: entry.salt }),
  });
  const link = `${location.origin}${panel.dataset.url}#${fields}`;
  need("share-box", panel).dataset.url = link;
  /** @type {HTMLTextAreaElement} */ (need("textarea", panel)).value = link;
}
