// Builds the private link that moves a seat to another browser. The seat's key and secret follow
// the #, which a browser never sends to a server.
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
  // `openExternalBrowser` makes the LINE app open the link in the phone's browser and not its own.
  const link = `${location.origin}${panel.dataset.url}?openExternalBrowser=1#${fields}`;
  need("[data-with-secret]", panel).hidden = !entry;
  need("[data-without-secret]", panel).hidden = Boolean(entry);
  need("share-box", panel).dataset.url = link;
  /** @type {HTMLTextAreaElement} */ (need("textarea", panel)).value = link;
}
