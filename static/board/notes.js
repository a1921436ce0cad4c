// Shows the player's marks and the Hint's: in the notes, on the keys and on the rows played.
import { all, fill, need, onClick } from "../site/dom.js";
import { drawGrid } from "./grid.js";
import { canAllBeRight, contradicted, isImplied, marksOf, readHint } from "./marks.js";
import { showDoubt } from "./messages.js";
import { myAnsweredRows } from "./rows.js";
import { setup } from "./setup.js";

/** @typedef {import("./marks.js").Marks} Marks */

/** @type {Marks} */
const NEXT = { "": "out", out: "in", in: "" };

/** @type {(changed: Marks) => void} */
export let makeMarks = () => {};

/** @param {(changed: Marks) => void} handle */
export function onNote(handle) {
  makeMarks = handle;
}

onClick("[data-note]", ({ dataset }) =>
  makeMarks({ [dataset.note ?? ""]: NEXT[dataset.mark ?? ""] }),
);

/** Hides every mark while the device is passed to the other player. */
export const hideNotes = () => showNotes({}, "");

/**
 * @param {Marks} own
 * @param {string} [hintText]
 */
export function showNotes(own, hintText = need("#table").dataset.hint) {
  const { message, phase } = need("#table").dataset;
  const hint = readHint(hintText);
  const [hinted, wrong] = [marksOf(setup, hint), contradicted(own, hint)];
  // The marks that the rest of the board uses: the Hint's, and those of the player's that the Hint
  // does not contradict.
  const known = { ...own, ...Object.fromEntries(wrong.map((key) => [key, ""])), ...hinted };
  drawGrid();
  for (const note of all("[data-note]")) {
    const key = note.dataset.note ?? "";
    const implied = key.includes("@") && isImplied(setup, known, key);
    showNote(note, own[key] ?? "", hinted[key], implied, wrong.includes(key));
  }
  showOnKeys(known, hinted);
  showOnRows(phase === "idle" ? {} : known, hinted);
  showDoubt(hint && message ? doubtAbout(own, wrong) : "");
  document.dispatchEvent(new CustomEvent("notes-change"));
}

/**
 * The warning to show on the turn of a Hint. It names the symbols that are wrongly marked. If no
 * single mark is wrong, it warns when the marks cannot all be right at once.
 * @param {Marks} own
 * @param {string[]} wrong
 */
function doubtAbout(own, wrong) {
  const { check = "", together = "" } = need(".notes").dataset;
  const symbols = [...new Set(wrong.map((key) => key[0]))].sort().join(", ");
  if (symbols) return fill(check, { symbols });
  return canAllBeRight(setup, myAnsweredRows(), own) ? "" : together;
}

/**
 * @param {HTMLElement} note
 * @param {string} mark
 * @param {string | undefined} hinted
 * @param {boolean} implied
 * @param {boolean} isWrong
 */
function showNote(note, mark, hinted, implied, isWrong) {
  const words = need(".notes").dataset;
  const cellWords = /** @type {Marks} */ ({ out: words.cellOut, in: words.cellIn });
  const meanings = note.dataset.note?.includes("@") ? cellWords : words;
  Object.assign(note.dataset, { mark, hinted: hinted ?? "" });
  note.classList.toggle("implied", implied);
  note.classList.toggle("wrong", isWrong);
  const said = [
    meanings[mark] ?? words.blank,
    hinted && fill(words.hinted ?? "", { mark: meanings[hinted] }),
    implied && words.implied,
    isWrong && words.wrong,
  ];
  note.setAttribute("aria-label", `${note.dataset.name}: ${said.filter(Boolean).join("; ")}`);
}

/** @type {(marks: Marks, symbol: string) => string} */
function markOn(marks, symbol) {
  const isPlaced = Object.keys(marks).some((key) => key[0] === symbol && marks[key] === "in");
  return marks[symbol] || (isPlaced ? "in" : "");
}

/** @type {(marks: Marks, hinted: Marks) => void} */
function showOnKeys(marks, hinted) {
  for (const key of all(".key:not(.erase, .ok)")) {
    const symbol = key.dataset.key ?? "";
    key.dataset.mark = markOn(marks, symbol);
    key.classList.toggle("by-hint", Boolean(markOn(hinted, symbol)));
    key.title = need(".notes").dataset[key.dataset.mark] ?? "";
  }
}

/** @type {(marks: Marks, hinted: Marks) => void} */
function showOnRows(marks, hinted) {
  const words = need(".notes").dataset;
  for (const row of all('#table [data-board]:not([data-board="theirs"]) [data-guess]')) {
    const said = all(".peg", row).flatMap((peg, index) => {
      const symbol = row.dataset.guess?.[index] ?? "";
      const cell = `${symbol}@${index + 1}`;
      const mark = marks[cell] === "in" ? "placed" : markOn(marks, symbol);
      peg.dataset.mark = mark;
      peg.classList.toggle(
        "by-hint",
        Boolean(mark === "placed" ? hinted[cell] : markOn(hinted, symbol)),
      );
      return mark ? [`${symbol}: ${mark === "placed" ? words.cellIn : words[mark]}`] : [];
    });
    need(".code", row).title = said.join("; ");
  }
}
