// Extras on a board's rows. Tapping a row copies its guess to the entry row, and a game with a
// guess limit shows how many guesses are left.
import { all, fill, need, onClick } from "../site/dom.js";
import { codeEntry } from "../site/entry.js";
import { setup } from "./setup.js";

const MOST_PIPS = 12;
const words = need("#row-words").dataset;

/**
 * @param {HTMLElement} element
 * @returns {import("./rules.js").Row}
 */
function rowIn({ dataset: { guess = "", bulls, cows } }) {
  return bulls ? { guess, bulls: Number(bulls), cows: Number(cows) } : { guess };
}

/** The player's own rows, including pending rows. */
export const myRows = () => all('#table [data-board="mine"] [data-guess]').map(rowIn);
export const myAnsweredElements = () => all('#table [data-board="mine"] [data-bulls]');
export const myAnsweredRows = () =>
  /** @type {Required<import("./rules.js").Row>[]} */ (myAnsweredElements().map(rowIn));

export function dressRows() {
  for (const [index, row] of myAnsweredElements().entries()) {
    if (row.querySelector(".copy")) continue;
    const copy = Object.assign(document.createElement("button"), { type: "button", tabIndex: -1 });
    copy.className = "copy";
    copy.setAttribute("aria-label", fill(words.copy ?? "", { number: index + 1 }));
    row.append(copy);
  }
  for (const line of all("#table .rows-left")) line.remove();
  if (!setup.limit || need("#table").dataset.phase === "idle") return;
  // Once one side of a duel has found the secret, the other has only as many guesses as that took.
  const boards = all("#table [data-board]");
  const solved = boards.find((board) => board.querySelector(".wins"));
  const limit = solved ? all("[data-guess]", solved).length : setup.limit;
  for (const board of boards) if (board !== solved) showRowsLeft(board, limit);
}

/** @type {(board: HTMLElement, limit: number) => void} */
function showRowsLeft(board, limit) {
  const number = Math.max(0, limit - all("[data-guess]", board).length);
  const line = Object.assign(document.createElement("p"), { className: "rows-left" });
  line.textContent = fill((number === 1 ? words.oneLeft : words.left) ?? "", { number });
  line.classList.toggle("last", number === 1);
  line.style.setProperty("--pips", String(number > MOST_PIPS ? 0 : number));
  if (board.dataset.board === "mine") line.dataset.announce = "";
  board.after(line);
}

onClick(".copy", (button) => codeEntry().offer(button.parentElement?.dataset.guess ?? ""));

// The up and down arrows step through the guesses, as in a terminal.
document.addEventListener("entry-recall", (event) => {
  const guesses = myRows().map((row) => row.guess);
  const at = guesses.indexOf(codeEntry().value);
  const isUp = event.detail === "ArrowUp";
  const guess = isUp ? guesses.at(at < 0 ? -1 : at - 1) : at >= 0 && guesses[at + 1];
  if (!guess) return;
  event.preventDefault();
  codeEntry().offer(guess);
});
