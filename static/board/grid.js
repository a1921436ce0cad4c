// The grid of notes, with a cell for each symbol in each place. It folds out from the notes. The
// whole grid is a single Tab stop, and the arrow keys move within it.
import { all, fill, need, onClick } from "../site/dom.js";
import { load, save } from "../site/storage.js";
import { setup } from "./setup.js";

const KEY = "grid";
// On a smaller screen the grid replaces the keypad, and folds away when the entry row is used.
const hasRoom = matchMedia("(min-height: 780px), (min-width: 760px) and (min-height: 600px)");
/** @type {Record<string, [number, number]>} */
const STEPS = {
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  Home: [0, -10],
  End: [0, 10],
};

/** @type {(tag: string, role: string, ...children: (Node | string)[]) => HTMLElement} */
function part(tag, role, ...children) {
  const element = document.createElement(tag);
  if (role) element.setAttribute("role", role);
  element.append(...children);
  return element;
}

/** @type {(note: HTMLElement, place: number) => HTMLElement} */
function cellUnder({ dataset: { note: symbol } }, place) {
  const name = need(`[data-key="${symbol}"]`).getAttribute("aria-label");
  const cell = Object.assign(part("button", ""), { type: "button", className: "cell" });
  cell.tabIndex = -1;
  cell.dataset.note = `${symbol}@${place}`;
  cell.dataset.name = fill(need(".notes").dataset.cell ?? "", { place, name });
  return part("span", "gridcell", cell);
}

/** Builds the grid on the first call. The page must know its setup by then. */
export function drawGrid() {
  if (need("#grid").children.length) return;
  const notes = all(".note:not([hidden])");
  for (let place = 1; place <= setup.length; place += 1) {
    const cells = notes.map((note) => cellUnder(note, place));
    need("#grid").append(part("div", "row", part("span", "rowheader", String(place)), ...cells));
  }
  need("#grid .cell").tabIndex = 0;
  need("#grid").style.setProperty("--places", String(setup.length));
  setOpen(hasRoom.matches && load("localStorage", KEY) === true);
}

/** @param {boolean} isOpen */
function setOpen(isOpen) {
  need("#grid").hidden = !isOpen;
  need(".notes-title").setAttribute("aria-expanded", String(isOpen));
}

export const unfoldGrid = () => setOpen(true);

onClick(".notes-title", () => {
  const isOpen = Boolean(need("#grid").hidden);
  setOpen(isOpen);
  save("localStorage", KEY, isOpen);
});

const makeRoom = () => need(".keys").offsetParent || setOpen(false);
document.addEventListener("entry-change", makeRoom);
onClick(".slots", makeRoom);

document.addEventListener("keydown", (event) => {
  const rows = all("#grid [role=row]").map((row) => all(".cell", row));
  const from = /** @type {HTMLElement} */ (event.target);
  const place = rows.findIndex((cells) => cells.includes(from));
  if (place < 0 || !(event.key in STEPS)) return;
  event.preventDefault();
  const [down, across] = STEPS[event.key];
  const column = Math.min(Math.max(rows[place].indexOf(from) + across, 0), setup.symbols - 1);
  const next = rows[place + down]?.[column];
  if (!next) return;
  for (const cell of rows.flat()) cell.tabIndex = cell === next ? 0 : -1;
  next.focus();
});
