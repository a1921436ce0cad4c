// Each action changes the address at once, and only the answer for the latest one is shown.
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
 * Rows that have been typed and not yet answered, each with the one that it replaced.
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
  // Once rows have moved, the number of the one being edited means something else.
  if (read().edit && next.get("rows") !== address.get("rows")) write({});
  address = next;
  say("");
  need("#readings").replaceChildren();
  showPending(address);
  need("#busy").textContent = solver.dataset.working ?? "";
  ask();
  document.dispatchEvent(new CustomEvent("position-change"));
}

/** Asks for the answer, unless it is already shown. htmx drops any request before this one. */
function ask() {
  clearTimeout(retry);
  if (solver.hasAttribute("aria-busy")) htmx.trigger(solver, "ask");
}

// Every request is about the position as it is now, and not as the server last drew it.
solver.addEventListener("htmx:configRequest", ({ detail }) => {
  detail.path = address.url;
});

// What the reader has unfolded stays so in the next answer.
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
  if (!failures) need("#busy").scrollIntoView({ block: "nearest" }); // It may be far above.
  clearTimeout(retry);
  retry = setTimeout(ask, backOff(++failures, 10_000));
});
window.addEventListener("online", ask);

/**
 * @param {string} row
 * @param {number} index past the last, for a new one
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
 * An impossible reply returns to the entry row. If that is in use, it stays on the board, marked.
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
