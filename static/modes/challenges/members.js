// Puts the lines of those who have moved into the setter's list, and ranks it again.
import { all, announce, need, spoken } from "../../site/dom.js";

/**
 * @param {HTMLElement} list
 * @returns {boolean} false if it has someone who is not on the page
 */
export function showMoves(list) {
  for (const fresh of all("[data-member]", list)) {
    const [line] = all(`#members [data-member="${fresh.dataset.member}"]`);
    if (!line) return false;
    const finishes = Number(fresh.dataset.done) - Number(line.dataset.done);
    const tally = need(".tally [data-slot]");
    tally.textContent = String(Number(tally.textContent) + finishes);
    Object.assign(line.dataset, fresh.dataset);
    for (const part of all("[data-part]", line)) {
      part.replaceWith(need(`[data-part="${part.dataset.part}"]`, fresh));
    }
    if (finishes > 0) announce(all(":is(b, .score)", line).map(spoken));
  }
  rank();
  return true;
}

function rank() {
  const [list, focused] = [need("#members"), document.activeElement];
  const lines = all("[data-member]", list);
  lines.sort((one, other) => ((one.dataset.order ?? "") < (other.dataset.order ?? "") ? -1 : 1));
  for (const [index, line] of lines.entries()) {
    if (list.children[index] !== line) list.insertBefore(line, list.children[index]);
    const { merit } = line.dataset;
    const place = lines.findIndex(({ dataset }) => dataset.merit === merit) + 1;
    need(".rank", line).textContent = merit ? String(place) : "";
  }
  if (focused instanceof HTMLElement) focused.focus({ preventScroll: true }); // Moving it lost it.
}
