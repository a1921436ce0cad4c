// Plays the modes in which one device plays and the server referees. The server answers a move with
// the new table.
import { hasChangedHands } from "../site/account.js";
import { all, need, onClick } from "../site/dom.js";
import { codeEntry } from "../site/entry.js";
import { inPageLanguage, jsonIn, parse, request } from "../site/http.js";
import { isPageBehind, onChange, waiting, wasMadeHere } from "../site/outbox.js";
import { confirmed } from "./confirm.js";
import { refuseEntry, showOnItsWay, showProblem } from "./messages.js";
import { Pending } from "./pending.js";
import { problemWith } from "./setup.js";
import { settle, state, swapTable } from "./table.js";

const url = need("#stage").dataset.url ?? "";
const entry = codeEntry();
let answers = 0;
let shown = need("#table").outerHTML;

const pending = new Pending(url, "post", {
  place: () => ({ board: state().boardId }),
  // The page that sets a challenge gets a new board id each time it is drawn. So a `secret` move
  // belongs here whatever board it names.
  isHere: ({ type, board }) => !board || board === state().boardId || type === "secret",
});

const tableIn = (/** @type {string} */ html) => need("#table", parse(html)).outerHTML;

/** @param {string} html */
function show(html) {
  shown = tableIn(html);
  swapTable(html);
  settle();
  pending.show();
  document.dispatchEvent(new CustomEvent("table-change"));
}

/** The options chosen in the table's inputs, which are sent along with a secret. */
function options() {
  const chosen = /** @type {HTMLInputElement[]} */ (all("#table input:is(:checked, [type=text])"));
  return Object.fromEntries(chosen.map(({ name, value }) => [name, value]));
}

entry.addEventListener("entry-submit", () => {
  if ("passes" in state() && pending.has("guess")) return showOnItsWay();
  if (state().phase !== "secret") return pending.guess();
  const problem = problemWith(entry.value);
  if (problem) return refuseEntry(problem);
  const code = entry.value;
  entry.value = "";
  pending.add({ ...options(), type: "secret", code });
});

onClick("[data-action]", async (button) => {
  const type = button.dataset.action ?? "";
  const { boardId } = state();
  const fields = Object.fromEntries(new URLSearchParams(button.dataset.with));
  const isRepeat = pending.moves.at(-1)?.type === type && !button.dataset.with;
  if (isRepeat || !(await confirmed(button))) return;
  // The board may have changed while the confirmation was open.
  if (boardId && boardId !== state().boardId) return;
  showProblem();
  pending.add({ ...(type === "secret" && options()), ...fields, type, turn: pending.turn });
});

document.addEventListener("submit", (event) => {
  const form = event.target;
  if (!(form instanceof HTMLFormElement) || !form.dataset.move) return;
  event.preventDefault();
  sendForm(form);
});

/** @param {HTMLFormElement} form a form whose `data-move` gives the type of move */
export function sendForm(form) {
  pending.add({ ...Object.fromEntries(new FormData(form)), type: form.dataset.move ?? "" });
}

onChange((item, answer) => {
  if (item?.url === url && answer) {
    answers += 1;
    if (answer.redirect && (!answer.isFromOtherTab || wasMadeHere(item))) {
      need("main").classList.add("leaving");
      return location.assign(answer.redirect);
    }
    if (answer.text) {
      show(answer.text);
      // The tab that sent the move may be in another language, and then so is the table it got.
      if (answer.isFromOtherTab && answer.language !== document.documentElement.lang) refresh();
      return;
    }
    if (!answer.refusal) pending.keepNote(item.move);
  }
  pending.show();
});

/**
 * Fetches the table again, because another device may have played on.
 * @returns {Promise<boolean>} whether the table is now up to date
 */
export async function refresh() {
  if (document.hidden || state().phase === "secret" || waiting(url).length) return false;
  const before = answers;
  const address = new URL(inPageLanguage(url), location.href);
  address.searchParams.set("game", state().boardId ?? "");
  const response = await request(address.href);
  if (hasChangedHands()) location.reload();
  if (["not_found", "forbidden"].includes(jsonIn(response)?.error?.code))
    document.dispatchEvent(new CustomEvent("table-gone"));
  if (response?.status !== 200 || before !== answers || !response.text.includes('id="table"'))
    return false;
  if (tableIn(response.text) !== shown) show(response.text);
  return true;
}

document.addEventListener("visibilitychange", refresh);
window.addEventListener("online", refresh);
settle();
pending.show();
if (isPageBehind()) refresh();
