// The solver's buttons, links and forms.
import { all, need, onClick, say } from "../site/dom.js";
import { codeEntry } from "../site/entry.js";
import { Address } from "./address.js";
import { read, write } from "./form.js";
import "./paste.js";
import { address, go, putRow } from "./position.js";
import "./rating.js";
import "./reasoning.js";
import { chooseQuick } from "./setup.js";

const words = need("#solver").dataset;

function addRow() {
  if (codeEntry().isEcho()) return;
  const { guess, bulls, cows, edit } = read();
  const index = edit ? Number(edit) - 1 : address.rows.length;
  const problem =
    (guess.length < address.shape.length && words.short) ||
    ((!bulls || !cows) && words.noReply) ||
    (index >= Number(words.mostRows) && words.full);
  if (problem) {
    say(problem, true);
    return codeEntry().shake();
  }
  write({});
  putRow(`${guess}.${bulls}.${cows}`, index);
}

/**
 * @param {HTMLElement} button
 * @param {(row: string) => string} change returns the new row, or "" to remove the row
 */
function changeRow(button, change) {
  const index = all(".line").findIndex((line) => line.contains(button));
  const rows = address.rows.map((row, at) => (at === index ? change(row) : row));
  go(address.withRows(rows.filter(Boolean)));
}

onClick("[data-remove]", (button) => changeRow(button, () => ""));
onClick("[data-aside]", (button) =>
  changeRow(button, (row) => (row.startsWith("x") ? row.slice(1) : `x${row}`)),
);
onClick("[data-go]", ({ dataset }) => go(new Address(dataset.go)));

document.addEventListener("click", (event) => {
  const link = event.target instanceof Element && event.target.closest("#solver a[href]");
  if (!(link instanceof HTMLAnchorElement) || link.pathname !== location.pathname) return;
  if (event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  if (link.id === "clear") return go(address.withRows([]));
  if (link.closest("#quick")) return chooseQuick(new Address(link.href));
  // The link's address already includes the refused row, so clear that row from the form.
  if (link.closest("#readings")) write({});
  if (!("settles" in link.dataset)) need("#report").replaceChildren();
  go(new Address(link.href));
});

document.addEventListener("entry-submit", addRow);
need("#setup").addEventListener("submit", (event) => event.preventDefault());
need("#entry").addEventListener("submit", (event) => {
  event.preventDefault();
  addRow();
});
document.addEventListener("entry-change", () => need("#message").matches(".problem") && say(""));
