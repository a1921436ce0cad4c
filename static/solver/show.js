// Keeps the page in line with the address. The rules and the rows are shown at once, and the rest
// when the server answers.
import { all, announce, need, sample, spoken } from "../site/dom.js";
import { codeEntry } from "../site/entry.js";
import { Address } from "./address.js";
import { reshape } from "./form.js";

/**
 * If the control in use has been replaced, the focus goes to the one with the same id.
 * @param {Element | null} focused
 */
function keepFocus(focused) {
  if (focused?.isConnected && focused !== document.body) return;
  const heir = document.getElementById(focused?.id ?? "");
  // Keep `data-chosen`, so that the next typed digits go to the entry row and not to the select.
  if (heir && focused?.hasAttribute("data-chosen")) heir.dataset.chosen = "";
  (heir ?? codeEntry()).focus({ preventScroll: true });
}

/** @param {Address} address */
export function showRules(address) {
  for (const control of all("#setup [name]")) {
    const value = address.get(control.getAttribute("name") ?? "");
    if (control instanceof HTMLInputElement) control.checked = value === control.value;
    else if (control instanceof HTMLSelectElement) {
      control.value = value || (control.dataset.usual ?? "");
    }
  }
  for (const tab of all("#quick a")) {
    if (address.hasRulesOf(new Address(tab.getAttribute("href") ?? ""))) {
      tab.setAttribute("aria-current", "true");
    } else tab.removeAttribute("aria-current");
  }
  const { symbols, length } = address.shape;
  if (symbols >= 2 && symbols <= 10 && length >= 2 && length <= 6) reshape(address.shape);
}

/**
 * A paste's report stays on the page when the position changes. The report's conclusions are shown
 * only while the rules and rows are the ones that were pasted.
 * @param {Address} address
 */
export function showConclusions(address) {
  for (const part of all("[data-true-of]")) {
    const pasted = new Address(part.dataset.trueOf);
    part.hidden = !address.hasRulesOf(pasted) || address.get("rows") !== pasted.get("rows");
  }
}

/**
 * @param {string} text
 * @param {number} index
 */
function pendingLine(text, index) {
  const [guess, bulls, cows] = text.replace("x", "").split(".");
  const line = sample("#line", ".line");
  Object.assign(line.dataset, { guess, row: text });
  line.classList.toggle("aside", text.startsWith("x"));
  codeEntry().draw(need(".code", line), guess);
  const reply = need(".key-pegs", line);
  for (const [place, count] of all("[data-count]", reply).entries()) {
    count.textContent = [bulls, cows][place];
  }
  const words = reply.getAttribute("aria-label") ?? "";
  reply.setAttribute(
    "aria-label",
    words.replace(/\d/g, (slot) => [bulls, cows][Number(slot)]),
  );
  for (const button of all("button", line)) {
    for (const name of ["id", "aria-label", "title"]) {
      const value = button.getAttribute(name);
      if (value) button.setAttribute(name, value.replace("0", String(index + 1)));
    }
  }
  need("[aria-pressed]", line).setAttribute("aria-pressed", String(text.startsWith("x")));
  return line;
}

/**
 * Draws the rows from the address, before the server answers. Advice that was worked out for the
 * previous position is put away.
 * @param {Address} address
 */
export function showPending(address) {
  const focused = document.activeElement;
  showRules(address);
  showConclusions(address);
  need("#announcer").textContent = "";
  const rows = address.takes(address.rows) ? address.rows : [];
  need(".lines").replaceChildren(...rows.map(pendingLine));
  if (!address.get("doubt")) document.querySelector("#played > .doubt")?.remove();
  need("#played").hidden = !rows.length;
  need("#solver").setAttribute("aria-busy", "true");
  for (const advice of all(".advice")) {
    delete advice.dataset.suggestion;
    delete advice.dataset.result;
  }
  keepFocus(focused);
  focusedBeforeSwap = document.activeElement;
}

let focusedBeforeSwap = document.activeElement;
document.addEventListener("htmx:beforeSwap", () => {
  // A slow answer hides the last one, and a hidden control loses the focus. It must get it back.
  const { activeElement, body } = document;
  const isHidden = getComputedStyle(focusedBeforeSwap ?? body).visibility === "hidden";
  if (activeElement !== body || !isHidden) focusedBeforeSwap = activeElement;
});

// A control that has not changed is not swapped, because the reader may have its select open.
need("#setup").addEventListener("htmx:oobBeforeSwap", ({ detail }) => {
  detail.shouldSwap = !detail.target.isEqualNode(detail.fragment.firstChild);
});

/**
 * Finishes showing an answer, after htmx has swapped in its parts. The keypad and the reply's
 * counts may be in use, so they are relabelled and not replaced.
 * @param {DocumentFragment} answer
 */
export function showAnswer(answer) {
  for (const key of all(".key[data-colour]")) {
    const fresh = need(`[data-key="${key.dataset.key}"]`, answer);
    key.textContent = fresh.textContent;
    key.dataset.colour = fresh.dataset.colour;
    key.setAttribute("aria-label", fresh.getAttribute("aria-label") ?? "");
  }
  for (const count of all(".count input")) {
    count.setAttribute("aria-label", need(`#${count.id}`, answer).getAttribute("aria-label") ?? "");
  }
  need("#solver").removeAttribute("aria-busy");
  keepFocus(focusedBeforeSwap);
  announce(all("#solver [data-announce]").map(spoken));
}

/**
 * Scrolls to what the reader must see, and to as much of the entry form as also fits.
 * @param {boolean} followsTypedRow
 */
export function bringIntoView(followsTypedRow) {
  const nothing = document.querySelector(".nothing");
  const doubt = document.querySelector(".doubt");
  // After a paste, or after a doubt has been settled, the page asks about the next doubt.
  if (doubt && !followsTypedRow && !document.activeElement?.closest("#setup")) {
    doubt.scrollIntoView({ block: "nearest" });
    return need("button, [tabindex]", doubt).focus();
  }
  if (document.activeElement?.closest("#setup") || (!nothing && !followsTypedRow)) return;
  (nothing ?? need("#add")).scrollIntoView({ block: "nearest" });
  need(".advice h2, .advice p").scrollIntoView({ block: "nearest" });
}
