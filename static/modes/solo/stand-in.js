// The service worker caches a single solo page, the stand-in, and serves it for any setup when the
// server cannot be reached. This module adapts that page to the setup in the address.
import { labelOf, queryFor, setupIn } from "../../board/address.js";
import { setup } from "../../board/setup.js";
import { all, need, sample } from "../../site/dom.js";
import { codeEntry } from "../../site/entry.js";

/**
 * Returns a sentence to show if the address names a setup that cannot be played, and otherwise "".
 * @param {string} last the address of the game played last
 */
export function fitToAddress(last) {
  const query = new URLSearchParams(location.search);
  const named = setupIn(query);
  Object.assign(setup, named ?? setupIn(new URLSearchParams(last.slice(1))));
  const address = `?${queryFor(setup)}`;
  need("#stage").dataset.url = `/${address}`;

  const tabs = all(".top .tabs > *");
  const own = tabs.find((tab) => tab.getAttribute("href") === address);
  for (const tab of tabs) tab.removeAttribute("aria-current");
  (own ?? need("[data-more]")).setAttribute("aria-current", "true");
  Object.assign(need(".kind"), { textContent: labelOf(setup), hidden: Boolean(own) });

  need(".intro").replaceWith(sample(`#intro-${setup.style}-${setup.repeats}`, ".intro"));
  for (const line of all("[data-strict]")) line.hidden = !setup.strict;
  for (const slot of all(".intro [data-slot]")) slot.textContent = String(setup.length);
  for (const part of [".task", ".legend"]) {
    need(`#help ${part}`).replaceWith(need(`.intro ${part}`).cloneNode(true));
  }
  need(".rows").className = `rows places-${setup.length}`;
  need("code-entry").replaceWith(sample(`#in-${setup.style}`, "code-entry"));
  codeEntry().reshape(setup);

  const namesRules = ["variant", "symbols", "length", "limit"].some((name) => query.get(name));
  return namesRules && !named ? (sample("#no-such-game", "p").textContent ?? "") : "";
}
