import { all, announce, need, onClick, say, spoken } from "../site/dom.js";
import { codeEntry } from "../site/entry.js";

/** What the server last said of the game. */
export function state() {
  return need("#table").dataset;
}

/** @type {Map<string, number>} */
const rowCounts = new Map();
let lastStatus = "";
let lastPhase = "";
let lastBoard = "";

/**
 * Brings the rest of the page in line with a table that has just arrived.
 * @param {import("./notes.js").Notes} notes
 */
export function settle(notes) {
  const { boardId = "", phase = "", message, refusal } = state();
  const isFirst = !lastPhase;
  const isOtherBoard = Boolean(lastBoard) && boardId !== lastBoard;
  notes.show(boardId, state().notes ?? "");
  say(message, Boolean(refusal));
  if (phase === "idle" || isOtherBoard || (lastPhase === "secret") !== (phase === "secret")) {
    if (!isFirst) codeEntry().value = "";
  }

  const news = freshRows(isFirst || isOtherBoard);
  const status = all("#table [data-announce]").map(spoken).join(". ");
  if (!isFirst) {
    announce(status && status !== lastStatus ? [...news, status] : news);
    keepFocus();
  }
  [lastStatus, lastPhase, lastBoard] = [status, phase, boardId];
}

/**
 * Marks the rows that were not there before, and returns them in words.
 * @param {boolean} nothingIsNew
 */
function freshRows(nothingIsNew) {
  return all("#table [data-board]").flatMap((board) => {
    const whose = board.dataset.board ?? "";
    const rows = all("[data-guess]", board);
    const fresh = nothingIsNew ? [] : rows.slice(rowCounts.get(whose) ?? 0);
    rowCounts.set(whose, rows.length);
    for (const row of fresh) row.classList.add("fresh");
    return fresh.map((row) => `${board.ariaLabel}: ${spoken(row)}`);
  });
}

/** When the control in use has gone, focus moves on to whatever is wanted next. */
function keepFocus() {
  const focused = document.activeElement;
  if (focused instanceof HTMLElement && focused !== document.body && focused.offsetParent) return;
  const [next] = all("#verdict, #table [data-next]");
  (next ?? codeEntry()).focus({ preventScroll: true });
}

/**
 * Puts back a code that was not accepted.
 * @param {string} code
 */
export function restore(code) {
  if (state().phase === "idle" || state().refusal === "already_chosen") return;
  codeEntry().value = code;
  codeEntry().shake();
}

onClick("[data-random]", () => {
  const entry = codeEntry();
  const pool = entry.symbols;
  const picks = [...crypto.getRandomValues(new Uint32Array(entry.length))];
  entry.value = picks
    .map((pick) => (entry.repeats ? pool[pick % pool.length] : pool.splice(pick % pool.length, 1)))
    .join("");
  entry.focus();
});

// A half-chosen secret must not be on show to whoever presses Back.
window.addEventListener("pagehide", () => {
  if (state().phase === "secret") codeEntry().value = "";
});
