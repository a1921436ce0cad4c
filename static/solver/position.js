// Each action changes the address at once. Only the server's answer for the latest address is
// shown.
import { all, need, say } from "../site/dom.js";
import { codeEntry } from "../site/entry.js";
import { backOff, parse, whyUnreached } from "../site/http.js";
import { Address } from "./address.js";
import { quotes, setQuotes, showQuotes } from "./doubts.js";
import { read, write } from "./form.js";
import { bringIntoView, showAnswer, showConclusions, showPending, showRules } from "./show.js";

const solver = need("#solver");
export let address = new Address(need("#position").dataset.url || location.href);
/**
 * The rows that were typed since the server's last answer. Each maps to the row that it replaced,
 * or to "" if it is new.
 * @type {Map<string, string>}
 */
const typed = new Map();
let failures = 0;
let retry = 0;

/**
 * @param {Address} next
 * @param {"pushState" | "replaceState"} [how]
 */
export function go(next, how = "pushState") {
  if (next.url !== address.url) history[how]({ quotes }, "", next.url);
  arrive(next);
}

/** @param {Address} next */
function arrive(next) {
  // Cancel any edit when the rows change, because its row number may now point at another row.
  if (read().edit && next.get("rows") !== address.get("rows")) write({});
  address = next;
  say("");
  need("#readings").replaceChildren();
  showPending(address);
  need("#busy").textContent = solver.dataset.working ?? "";
  ask();
  document.dispatchEvent(new CustomEvent("position-change"));
}

/**
 * Asks the server about the address, unless its answer is shown. htmx aborts any earlier request.
 */
function ask() {
  clearTimeout(retry);
  if (solver.hasAttribute("aria-busy")) htmx.trigger(solver, "ask");
}

// Every request uses the current address, and not the one that the server drew into the page.
solver.addEventListener("htmx:configRequest", ({ detail }) => {
  detail.path = address.url;
});

// Sections that the reader has unfolded stay unfolded in the next answer.
solver.addEventListener("htmx:oobBeforeSwap", ({ detail }) => {
  for (const { id } of all("#details > [open]")) {
    detail.fragment.querySelector(`#${id}`)?.setAttribute("open", "");
  }
});

solver.addEventListener("htmx:afterRequest", ({ detail }) => {
  if (detail.successful && detail.target === solver) accept(parse(detail.xhr.response));
});

solver.addEventListener("request-failed", ({ detail }) => {
  if (!detail.xhr.status) need("#busy").textContent = `${whyUnreached()} ${solver.dataset.later}`;
  // The message may be far above the part of the page that is in view.
  if (!failures) need("#busy").scrollIntoView({ block: "nearest" });
  clearTimeout(retry);
  retry = setTimeout(ask, backOff(++failures, 10_000));
});
window.addEventListener("online", ask);

/**
 * @param {string} row
 * @param {number} index the row to replace, or the number of rows to add a new row
 */
export function putRow(row, index) {
  const { rows } = address;
  const [replaced = ""] = rows.splice(index, 1, row);
  typed.set(row, replaced);
  go(address.withRows(rows));
}

/** @param {DocumentFragment} answer */
function accept(answer) {
  const hasChanged = solver.hasAttribute("aria-busy");
  failures = 0;
  showQuotes();
  showAnswer(answer);
  const { url } = need("#position").dataset;
  if (url) {
    address = new Address(url);
    history.replaceState({ quotes }, "", url);
  }
  showRules(address);
  showConclusions(address);
  const refused = all(".line[data-problem]").find(({ dataset }) => typed.has(dataset.row ?? ""));
  if (refused && !codeEntry().value) takeBack(refused);
  else if (hasChanged) bringIntoView(typed.size > 0);
  typed.clear();
}

/**
 * Moves a row with an impossible reply off the board and back into the entry form. If the entry row
 * is in use, the caller leaves the row on the board instead, marked as a problem.
 * @param {HTMLElement} line
 */
function takeBack(line) {
  const { row = "", problem } = line.dataset;
  const [index, replaced] = [all(".line").indexOf(line), typed.get(row) ?? ""];
  const readings = all(".nothing .readings li");
  const rows = address.rows.map((each, at) => (at === index ? replaced : each));
  go(address.withRows(rows.filter(Boolean)), "replaceState");
  const [guess, bulls, cows] = row.split(".");
  write({ guess, bulls, cows, edit: replaced && String(index + 1) });
  say(problem, true);
  need("#readings").replaceChildren(...readings);
  codeEntry().shake();
}

window.addEventListener("popstate", () => {
  const next = new Address();
  typed.clear();
  setQuotes(history.state?.quotes);
  if (next.url !== address.url) arrive(next);
});
