// A riddle's hint highlights some clues and cells, until the player makes the marks it suggests.

import { unfoldGrid } from "../../board/grid.js";
import { readMarks } from "../../board/marks.js";
import { makeMarks } from "../../board/notes.js";
import { all, need, onClick } from "../../site/dom.js";
import { codeEntry } from "../../site/entry.js";
import { showClues } from "../../solver/reasoning.js";

let answersAtHint = all("[data-breaks]").length;
let isPointing = false;
/** @type {HTMLElement | undefined} */
let watched;

/** The marks that following the hint would make. */
function wanted() {
  const { makes, clears } = all("#hint")[0]?.dataset ?? {};
  return clears ? { [clears.split(":")[0]]: "" } : readMarks(makes);
}

/** @param {string} key */
const markOn = (key) => need(`[data-note="${key}"]`).dataset.mark;

function showHint() {
  const [hint] = all("#hint");
  const [wrong] = Object.values(readMarks(hint?.dataset.clears));
  const marks = Object.entries(wanted());
  const left = marks.filter(([key, to]) => (wrong ? markOn(key) === wrong : markOn(key) !== to));
  for (const note of all("[data-note]")) {
    note.classList.toggle(
      "pointed",
      left.some(([key]) => key === note.dataset.note),
    );
  }
  if (hint) hint.hidden = marks.length > 0 && !left.length;
  if (all("step-through").length) return;
  const [latest] = all("[data-breaks]").slice(-1);
  const isHintLatest = hint && !hint.hidden && all("[data-breaks]").length === answersAtHint;
  showClues(isHintLatest ? hint.dataset.clues : latest?.dataset.breaks);
  isPointing = Boolean(isHintLatest);
  const [sheet] = all("#sheet");
  if (sheet !== watched) sheetSize.disconnect();
  if (sheet && sheet !== watched) sheetSize.observe(sheet);
  watched = sheet;
}

/** If the clues do not all fit on screen, scrolls to the clues that the hint names. */
const sheetSize = new ResizeObserver(() => {
  for (const clue of isPointing ? all("#sheet .named").reverse() : []) {
    const [box, frame] = [clue, need("#sheet")].map((part) => part.getBoundingClientRect());
    need("#sheet").scrollTop +=
      Math.min(0, box.top - frame.top - 1) + Math.max(0, box.bottom - frame.bottom + 1);
  }
});

onClick("[data-follow]", () => {
  const marks = wanted();
  if (Object.keys(marks).some((key) => key.includes("@"))) unfoldGrid();
  makeMarks(marks);
  (all('[data-action="hint"]')[0] ?? codeEntry()).focus({ preventScroll: true });
});

onClick('[data-action="hint"]', () => {
  answersAtHint = all("[data-breaks]").length;
});

document.addEventListener("notes-change", showHint);
showHint();
