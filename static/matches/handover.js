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
  // As with an invitation, LINE must not keep it in its own browser.
  const link = `${location.origin}${panel.dataset.url}?openExternalBrowser=1#${fields}`;
  need("[data-with-secret]", panel).hidden = !entry;
  need("[data-without-secret]", panel).hidden = Boolean(entry);
  need("share-box", panel).dataset.url = link;
  /** @type {HTMLTextAreaElement} */ (need("textarea", panel)).value = link;
}
