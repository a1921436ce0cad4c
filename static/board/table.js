// The table (`#table`) is the part of a game's page that is redrawn after a move. This module swaps
// in a new table, and keeps the rest of the page in line with it.
import { all, announce, inTurn, need, onClick, spoken } from "../site/dom.js";
import { codeEntry } from "../site/entry.js";
import { parse } from "../site/http.js";
import { load, save } from "../site/storage.js";
import { teach } from "./coach.js";
import { soundReply } from "./feedback.js";
import { offerToList } from "./few-left.js";
import "./help.js";
import { showNews, showProblem } from "./messages.js";
import { showResult } from "./result.js";
import { dressRows } from "./rows.js";
import { drawCode } from "./rules.js";
import { setup } from "./setup.js";

/** The game's state, from the table's `data-` attributes. */
export function state() {
  return need("#table").dataset;
}

/** @type {Map<string, number>} */
const rowCounts = new Map();
let last = { status: "", phase: "", board: "" };

/** Records what is ticked, typed or unfolded. The returned function restores it in a new table. */
function rememberControls() {
  const inputs = () => /** @type {HTMLInputElement[]} */ (all("#table input"));
  const key = (/** @type {HTMLInputElement} */ input) => `${input.name}=${input.defaultValue}`;
  const before = new Map(inputs().map((input) => [key(input), input]));
  const unfolded = all("#table details[open][id]").map(({ id }) => id);
  return () => {
    for (const id of unfolded) document.getElementById(id)?.setAttribute("open", "");
    for (const input of inputs()) {
      const { checked, value } = before.get(key(input)) ?? input;
      Object.assign(input, { checked, value });
    }
  };
}

/**
 * Records the share boxes. The returned function puts an old box back wherever the new table shares
 * the same thing, because the reader may have selected its link to copy by hand.
 */
function rememberShareBoxes() {
  const key = (/** @type {HTMLElement} */ { dataset }) => `${dataset.text} ${dataset.url}`;
  const before = new Map(all("#table share-box").map((box) => [key(box), box]));
  const focused = document.activeElement;
  return () => {
    for (const box of all("#table share-box")) {
      const kept = before.get(key(box));
      if (kept) box.replaceWith(kept);
    }
    if (focused instanceof HTMLElement && focused.closest("#table share-box"))
      focused.focus({ preventScroll: true });
  };
}

/**
 * Puts a new table in place. The scroll position is kept unless the number of answered rows
 * changes.
 * @param {string} html
 */
export function swapTable(html) {
  const rows = () => all("#table [data-bulls]").length;
  const [before, scroll] = [rows(), all("#sheet")[0]?.scrollTop ?? 0];
  const focused = document.activeElement?.closest("#table [id]")?.id;
  const restoreControls = rememberControls();
  const restoreShareBoxes = rememberShareBoxes();
  need("#table").replaceWith(need("#table", parse(html)));
  for (const sheet of rows() === before ? all("#sheet") : []) sheet.scrollTop = scroll;
  restoreControls();
  restoreShareBoxes();
  if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
}

const draftKey = (/** @type {string} */ board) => `draft:${need("#stage").dataset.url}:${board}`;

/**
 * Saves what is typed or held in the entry row as this board's draft. The draft comes back after a
 * reload, or when a shared device returns to this board's player.
 */
function keepDraft() {
  const { draft, value } = codeEntry();
  save("sessionStorage", draftKey(last.board), value && last.phase !== "secret" ? draft : null);
}

/** @param {string} board */
function takeDraft(board) {
  const draft = load("sessionStorage", draftKey(board));
  save("sessionStorage", draftKey(board), null);
  if (draft) codeEntry().draft = draft;
}

/** Brings the rest of the page into line with the table. Call this after the table changes. */
export function settle() {
  const { boardId: board = "", phase = "", message = "", refusal } = state();
  const isFirst = !last.phase;
  const isOtherBoard = Boolean(last.board) && board !== last.board;
  showNews(refusal ? "" : `${message} ${offerToList()}`.trim());
  if (isOtherBoard || phase !== last.phase) showProblem();
  if (isOtherBoard) need("#announcer").textContent = "";
  if (isFirst && refusal) showProblem(message); // A form posted without script was refused.
  const changesUse = (last.phase === "secret") !== (phase === "secret");
  if (isOtherBoard) keepDraft();
  if (!isFirst && (phase === "idle" || isOtherBoard || changesUse)) codeEntry().value = "";
  const isArriving = isFirst || isOtherBoard;
  if (isArriving && !["idle", "secret"].includes(phase)) takeDraft(board);

  dressRows();
  teach();
  const news = freshRows(isArriving);
  const status = inTurn(all("#table [data-announce]").map(spoken));
  if (!isFirst) {
    announce(status && status !== last.status ? [...news, status] : news);
    keepFocus();
  }
  showResult(isArriving);
  last = { status, phase, board };
}

export function showLatestRow() {
  // The sheet scrolls from the bottom, so 0 shows the latest row.
  for (const sheet of all("#sheet")) sheet.scrollTop = 0;
}

/**
 * Marks the newly answered rows, and returns them in words for a screen reader.
 * @param {boolean} nothingIsNew
 */
function freshRows(nothingIsNew) {
  // Boards inside a `<details>` are not read out.
  return all("#table [data-board]:not(details *)").flatMap((board) => {
    const whose = board.dataset.board ?? "";
    const rows = all("[data-bulls]", board);
    const fresh = nothingIsNew ? [] : rows.slice(rowCounts.get(whose) ?? 0);
    rowCounts.set(whose, rows.length);
    for (const row of fresh) row.classList.add("fresh");
    if (whose === "mine" && fresh.length) soundReply(fresh[fresh.length - 1].dataset);
    return fresh.map((row) => `${board.getAttribute("aria-label")}: ${spoken(row)}`);
  });
}

/** If the focused control has gone, focuses the result, the next step or the entry row. */
function keepFocus() {
  const focused = document.activeElement;
  if (focused instanceof HTMLElement && focused !== document.body && focused.offsetParent) return;
  const [next] = all("#verdict, #table [data-next]");
  (next ?? codeEntry()).focus({ preventScroll: true });
}

onClick("[data-random]", () => {
  codeEntry().value = drawCode(setup);
  codeEntry().focus();
  showProblem();
});

// A half-chosen secret must not be on show to whoever presses Back.
window.addEventListener("pagehide", () => {
  keepDraft();
  if (state().phase === "secret") codeEntry().value = "";
});
