// A solo game as the device holds it.
import { drawCode, score } from "../../board/rules.js";
import { mostGuesses, setup } from "../../board/setup.js";

/**
 * `savedAt` is when the server last saved the game, by the server's clock. `unsaved` holds the
 * marks that the server does not have yet.
 * @typedef {{id: string, secret: string, limit: number, guesses: string[], gaveUp: boolean,
 *   notes: Marks, hints: number, hintedTurn: number, savedAt: number, unsaved?: Marks}} Game
 * @typedef {import("../../board/marks.js").Marks} Marks
 */

/** `crypto.randomUUID` is missing over plain HTTP. */
function newId() {
  const digit = () => (crypto.getRandomValues(new Uint8Array(1))[0] % 16).toString(16);
  return "xxxxxxxx-xxxx-4xxx-8xxx-xxxxxxxxxxxx".replace(/x/g, digit);
}

/**
 * @param {number} savedAt the previous game's `savedAt`, so that game cannot pass for newer
 * @returns {Game}
 */
export function newGame(savedAt = 0) {
  return {
    id: newId(),
    secret: btoa(drawCode(setup)),
    limit: Math.min(setup.limit ?? mostGuesses, mostGuesses),
    guesses: [],
    gaveUp: false,
    notes: {},
    hints: 0,
    hintedTurn: 0,
    savedAt,
  };
}

/** @param {Game} game */
export const secretOf = (game) => atob(game.secret);

/** @param {Game} game */
export const rowsOf = (game) =>
  game.guesses.map((guess) => ({ guess, ...score(secretOf(game), guess) }));

/**
 * Why the game is over, or "" if it is not.
 * @param {Game} game
 */
export function endingOf(game) {
  if (game.guesses.at(-1) === secretOf(game)) return "found";
  if (game.gaveUp) return "gave_up";
  return game.guesses.length >= game.limit ? "limit" : "";
}

/** @param {Game} game */
export const isUntouched = (game) =>
  !(game.guesses.length || game.gaveUp || game.hints || Object.keys(game.notes).length);

/**
 * @param {Game} game
 * @param {Marks} marks
 * @returns {Game}
 */
export function marked(game, marks) {
  return { ...game, notes: { ...game.notes, ...marks }, unsaved: { ...game.unsaved, ...marks } };
}

/**
 * The game after a hint. Asking again on the same turn does not count as another hint.
 * @param {Game} game
 * @returns {Game}
 */
export function hinted(game) {
  const hintedTurn = game.guesses.length + 1;
  const hints = game.hints + Number(hintedTurn !== game.hintedTurn);
  return { ...game, hints, hintedTurn };
}
