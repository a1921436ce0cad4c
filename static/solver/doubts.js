// A doubt is a pasted line that was not understood. The address records that there is a doubt, but
// not the line's words, which may be someone's private chat. The words are kept in the browser's
// history instead, so they return after Back or a reload and are never in a shared link.
import { all } from "../site/dom.js";

/** @type {Record<string, string[]>} The doubted lines, keyed by their row's guess or "all". */
export let quotes = history.state?.quotes ?? {};

/** @param {Record<string, string[]>} [fresh] */
export function setQuotes(fresh = {}) {
  quotes = fresh;
}

export function showQuotes() {
  for (const list of all("[data-quotes]")) {
    const lines = quotes[list.dataset.quotes ?? ""];
    const item = (/** @type {string} */ textContent) =>
      Object.assign(document.createElement("li"), { textContent });
    if (lines) list.replaceChildren(...lines.map(item));
  }
}

showQuotes();
