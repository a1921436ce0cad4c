import { all, need, onClick } from "../site/dom.js";
import { load, save } from "../site/storage.js";

/** @typedef {Record<string, string>} Marks */

/** @type {Marks} */
const NEXT = { "": "out", out: "in", in: "" };

/**
 * The notes answer a tap at once. A mark counts as unsaved, and survives a reload, until the
 * server has confirmed it.
 */
export class Notes {
  #key = `notes:${need("#stage").dataset.url}`;
  /** @type {{board: string, marks: Marks}} */
  #unsaved = load("sessionStorage", this.#key) ?? { board: "", marks: {} };
  /** @type {Marks} */
  #saved = {};

  /** @param {() => void} onChange */
  constructor(onChange) {
    onClick("[data-note]", ({ dataset }) => {
      this.#unsaved.marks[dataset.note ?? ""] = NEXT[dataset.mark ?? ""];
      this.#update();
      onChange();
    });
  }

  /**
   * @param {string} board a solo game has none until its first action
   * @param {string} text the server's marks, as in `3:out,4:in`
   */
  show(board, text) {
    if (this.#unsaved.board && this.#unsaved.board !== board) this.#unsaved.marks = {};
    this.#unsaved.board = board;
    this.#saved = Object.fromEntries(text.split(",").map((item) => item.split(":")));
    this.#update();
  }

  /** @param {(marks: string) => Promise<boolean>} send resolves to whether the server answered */
  async flush(send) {
    const marks = Object.entries(this.#unsaved.marks);
    const { board } = this.#unsaved;
    if (!marks.length || !(await send(marks.map((item) => item.join(":")).join(",")))) return;
    if (board && board !== this.#unsaved.board) return;
    for (const [symbol, mark] of marks) {
      this.#saved[symbol] = mark;
      if (this.#unsaved.marks[symbol] === mark) delete this.#unsaved.marks[symbol];
    }
    this.#update();
  }

  #update() {
    const waiting = Object.keys(this.#unsaved.marks).length > 0;
    save("sessionStorage", this.#key, waiting ? this.#unsaved : null);
    const marks = { ...this.#saved, ...this.#unsaved.marks };
    const words = need(".notes").dataset;
    for (const note of all("[data-note]")) {
      const mark = marks[note.dataset.note ?? ""] ?? "";
      const key = need(`[data-key="${note.dataset.note}"]`);
      note.dataset.mark = key.dataset.mark = mark;
      note.ariaLabel = `${note.dataset.name}: ${words[mark || "blank"]}`;
      key.title = words[mark] ?? "";
    }
  }
}
