// A doubt is marked in the address, but its words are someone's chat. They are kept with the
// browser's history, so that they return after Back or a reload and are never in a shared link.
import { all } from "../site/dom.js";

/** @type {Record<string, string[]>} By the guess that they are about, or "all". */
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
