// The page's setup, and the sentences that say why a code cannot be played.
import { embedded, fill } from "../site/dom.js";
import { check } from "./rules.js";

const { refusals, inColour, ...told } = embedded("#for-script");

/** @type {import("./rules.js").Setup} */
export const setup = told.setup;

/** @type {number} */
export const mostGuesses = told.mostGuesses;

/** @type {{name: string, label: string, setup: Record<string, any>}[]} */
export const presets = told.presets;

/** @type {Record<string, string>} */
export const labels = told.labels;

/** @param {import("./rules.js").Refusal} refusal */
export function word({ code, values }) {
  /** @type {string} */
  const sentence = (setup.style === "colours" && inColour[code]) || refusals[code];
  return fill(sentence, values);
}

/**
 * @param {string} code
 * @param {import("./rules.js").Row[]} [rows] the rows so far, if the code is a guess
 */
export function problemWith(code, rows) {
  const refusal = check(setup, code, rows);
  return refusal && word(refusal);
}
