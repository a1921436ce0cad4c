// htmx swaps in the score and rows of each member who has moved. This keeps the setter's tally and
// ranking in line with them.
import { all, announce, need, spoken } from "../../site/dom.js";

/** @param {number} member */
export const isListed = (member) => all(`#members [data-member="${member}"]`).length > 0;

/** The members who are still playing. The page polls for them, as a stuck member sends nothing. */
export const stillPlaying = () =>
  all("#members [data-member]:has([data-playing])").map(({ dataset }) => Number(dataset.member));

document.addEventListener("htmx:oobBeforeSwap", ({ detail: { target, fragment } }) => {
  const [score] = all(".score", fragment);
  if (!score) return;
  const finishes = Number(score.dataset.done) - Number(target.dataset.done);
  const tally = need(".tally [data-slot]");
  tally.textContent = String(Number(tally.textContent) + finishes);
  if (finishes > 0) announce([need("b", target.parentElement), score].map(spoken));
});

export function rank() {
  const facts = (/** @type {HTMLElement} */ line) => need(".score", line).dataset;
  const [[list], focused] = [all("#members"), document.activeElement];
  const lines = all("#members [data-member]");
  lines.sort((one, other) => ((facts(one).order ?? "") < (facts(other).order ?? "") ? -1 : 1));
  const merits = lines.map((line) => facts(line).merit);
  for (const [index, line] of lines.entries()) {
    if (list.children[index] !== line) list.insertBefore(line, list.children[index]);
    need(".rank", line).textContent = merits[index] ? `${merits.indexOf(merits[index]) + 1}` : "";
  }
  // Moving a line takes the focus away from whatever is in it.
  if (focused instanceof HTMLElement) focused.focus({ preventScroll: true });
}
