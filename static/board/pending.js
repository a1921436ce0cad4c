// For boards whose moves the server must answer. A move that is still in the outbox is shown at
// once, as pending.
import { all, need, sample } from "../site/dom.js";
import { codeEntry } from "../site/entry.js";
import { add, waiting } from "../site/outbox.js";
import { teach } from "./coach.js";
import { readMarks, writeMarks } from "./marks.js";
import { refuseEntry, showOnItsWay, showProblem, showRefusal, showSending } from "./messages.js";
import { hideNotes, onNote, showNotes } from "./notes.js";
import { dressRows, myRows } from "./rows.js";
import { problemWith, setup } from "./setup.js";
import { showLatestRow, state } from "./table.js";

/** @typedef {import("../site/send-move.js").Move} Move */

export class Pending {
  /**
   * Moves that have left the outbox but are not in the table yet. They still show as pending.
   * @type {Move[]}
   */
  delivered = [];

  /**
   * @param {string} url
   * @param {"post" | "socket"} by
   * @param {{place(): object, isHere(move: Move): boolean}} board `place` gives the fields by
   *   which a move names this board
   */
  constructor(url, by, board) {
    this.url = url;
    this.by = by;
    this.board = board;
    onNote((marks) => {
      // Notes that are made one after another are merged into a single move.
      const last = this.#items.at(-1);
      const joined = last?.move.type === "mark" ? last : undefined;
      const text = writeMarks({ ...readMarks(joined?.move.marks), ...marks });
      this.add({ type: "mark", marks: text }, joined);
    });
    document.addEventListener("visibilitychange", () => this.show());
  }

  get #items() {
    return waiting(this.url).filter(({ move }) => this.board.isHere(move));
  }

  get moves() {
    const delivered = this.delivered.filter(this.board.isHere);
    return [...delivered, ...this.#items.map(({ move }) => move)];
  }

  /** The number of the next guess, counting those that are pending. */
  get turn() {
    return myRows().length + 1;
  }

  /** @param {string} type */
  has(type) {
    return this.moves.some((move) => move.type === type);
  }

  /**
   * @param {Move} move
   * @param {import("../site/send-move.js").Item} [replaced]
   */
  add(move, replaced) {
    add(this.url, this.by, { ...move, ...this.board.place() }, replaced);
  }

  /** Plays what is in the entry row. */
  guess() {
    if (setup.limit && myRows().length >= setup.limit) return showOnItsWay();
    const code = codeEntry().value;
    const problem = problemWith(code, myRows());
    if (problem) return refuseEntry(problem);
    codeEntry().clear();
    showProblem();
    this.add({ type: "guess", turn: this.turn, code });
    showLatestRow();
  }

  /**
   * Copies an accepted note into the table's state, as the server may answer it without a table.
   * @param {Move} move
   */
  keepNote(move) {
    if (move.type !== "mark" || !this.board.isHere(move)) return;
    state().notes = writeMarks({ ...readMarks(state().notes), ...readMarks(move.marks) });
  }

  show() {
    const { moves } = this;
    need("#stage").dataset.pending = moves.map(({ type }) => type).join(" ");
    for (const row of all("#table .unsent")) row.remove();
    for (const { type, code } of moves) {
      // The table may already have this guess, if the server played it but the answer was lost.
      if (type !== "guess" || myRows().some((row) => row.guess === code)) continue;
      const row = sample("#pending-row", ".row");
      row.classList.add("unsent");
      row.dataset.guess = code;
      codeEntry().draw(need(".code", row), code);
      all('#table [data-board="mine"]')[0]?.append(row);
    }
    const marks = moves.flatMap(({ marks }) => (marks ? [marks] : []));
    if (state().phase === "cover" || this.has("pass")) hideNotes();
    else showNotes(readMarks([state().notes, ...marks].join(",")));
    dressRows();
    teach();
    showSending(this.url);
    showRefusal(this.url);
  }
}
