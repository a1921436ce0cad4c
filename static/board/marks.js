// The logic of marks. A mark says that a symbol is in or out of the secret. Its key is a symbol,
// such as "3", or a cell: "3@2" is the symbol 3 in the second place.
import { alphabet, whatFits } from "./rules.js";

/**
 * @typedef {Record<string, string>} Marks each is "out", "in" or ""
 * @typedef {{present: string, places: string[]}} Hint `present` has the symbols that are in every
 *   code that fits. `places` has the symbols that each place can have
 * @typedef {import("./rules.js").Setup} Setup
 */

/**
 * @param {string} text as in `3:out,4@1:in,5:`
 * @returns {Marks}
 */
export function readMarks(text = "") {
  return Object.fromEntries(text.split(",").flatMap((item) => (item ? [item.split(":")] : [])));
}

/** @param {Marks} marks */
export function writeMarks(marks) {
  return Object.entries(marks)
    .map((item) => item.join(":"))
    .join(",");
}

/**
 * @param {string} [text] as in `4|123,4,256`
 * @returns {Hint | null}
 */
export function readHint(text) {
  const [present, places] = text?.split("|") ?? [];
  return places === undefined ? null : { present, places: places.split(",") };
}

/**
 * The marks that a hint makes: symbols that are in or out, and places that are certain.
 * @param {Setup} setup
 * @param {Hint | null} hint
 */
export function marksOf(setup, hint) {
  /** @type {Marks} */
  const marks = {};
  if (!hint) return marks;
  for (const symbol of alphabet(setup)) {
    if (hint.present.includes(symbol)) marks[symbol] = "in";
    else if (!hint.places.join("").includes(symbol)) marks[symbol] = "out";
  }
  for (const [index, symbols] of hint.places.entries()) {
    if (symbols.length === 1) marks[`${symbols}@${index + 1}`] = "in";
  }
  return marks;
}

/**
 * The keys of the player's marks that are wrong for every code that fits.
 * @param {Marks} marks
 * @param {Hint | null} hint
 */
export function contradicted(marks, hint) {
  if (!hint) return [];
  return Object.keys(marks).filter((key) => {
    const [symbol, place] = key.split("@");
    const possible = place ? (hint.places[Number(place) - 1] ?? "") : hint.places.join("");
    const isCertain = place ? possible === symbol : hint.present.includes(symbol);
    return marks[key] === "in" ? !possible.includes(symbol) : marks[key] === "out" && isCertain;
  });
}

/**
 * Whether any code fits both the rows and the marks.
 * @param {Setup} setup
 * @param {Required<import("./rules.js").Row>[]} rows
 * @param {Marks} marks
 */
export function canAllBeRight(setup, rows, marks) {
  const needs = [...alphabet(setup)].filter((symbol) => marks[symbol] === "in");
  const allowed = Array.from({ length: setup.length }, (_, index) =>
    [...alphabet(setup)].filter((symbol) => {
      const cell = `${symbol}@${index + 1}`;
      return marks[cell] !== "out" && !isImplied(setup, marks, cell);
    }),
  );
  return whatFits(setup, rows, { needs, allowed }).count > 0;
}

/**
 * Whether other marks rule a cell out. Such an implied mark is never stored, so undoing the other
 * marks restores the cell.
 * @param {{repeats: boolean}} setup
 * @param {Marks} marks
 * @param {string} cell
 */
export function isImplied(setup, marks, cell) {
  const [symbol, place] = cell.split("@");
  const isRival = (/** @type {string} */ key) => {
    const [other, its] = key.split("@");
    return its && key !== cell && (its === place || (other === symbol && !setup.repeats));
  };
  return marks[symbol] === "out" || Object.keys(marks).some((k) => marks[k] === "in" && isRival(k));
}
