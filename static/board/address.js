// Reads a setup from an address, writes a setup as an address, and gives a setup its label. The
// tests check that all three agree with the server's versions.
import { fill } from "../site/dom.js";
import { alphabet } from "./rules.js";
import { labels, mostGuesses, presets } from "./setup.js";

/** @typedef {import("./rules.js").Setup} Setup */

const NAMES = "variant symbols length repeats leading_zero style limit strict".split(" ");

/** @param {Setup} setup */
const presetOf = (setup) =>
  presets.find((preset) => Object.entries(setup).every(([key, is]) => preset.setup[key] === is));

/**
 * The setup that a query names. Null if the query names no setup, or one that cannot be played.
 * @param {URLSearchParams} query
 * @returns {Setup | null}
 */
export function setupIn(query) {
  const given = (/** @type {string} */ name) => query.getAll(name).at(-1) || null;
  const base = presets.find(({ name }) => name === given("variant"))?.setup;
  let isValid = NAMES.some(given) && (Boolean(base) || !given("variant"));
  /** @type {(name: string, least: number, most: number) => number | null} */
  const number = (name, least, most) => {
    const text = given(name);
    if (text === null) return null;
    isValid &&= /^[0-9]{1,9}$/.test(text) && Number(text) >= least && Number(text) <= most;
    return Number(text);
  };
  const symbols = number("symbols", 2, 10) ?? base?.symbols ?? 10;
  const repeats = Boolean(number("repeats", 0, 1) ?? base?.repeats ?? symbols < 10);
  const setup = {
    symbols,
    length: number("length", 2, 6) ?? base?.length ?? 4,
    repeats,
    leadingZero: number("leading_zero", 0, 1) !== 0 || symbols < 10,
    style: given("style") ?? base?.style ?? (symbols === 10 && !repeats ? "digits" : "colours"),
    limit: number("limit", 1, mostGuesses),
    strict: Boolean(number("strict", 0, 1)),
  };
  isValid &&= ["digits", "colours"].includes(setup.style) && (repeats || setup.length <= symbols);
  return isValid ? setup : null;
}

/** @param {Setup} setup */
export function queryFor(setup) {
  const { symbols, length, repeats, leadingZero, style, limit, strict } = setup;
  const parts = [
    `symbols=${symbols}&length=${length}&repeats=${Number(repeats)}`,
    !leadingZero && "leading_zero=0",
    `style=${style}`,
    limit && `limit=${limit}`,
    strict && "strict=1",
  ];
  const preset = presetOf(setup);
  return preset ? `variant=${preset.name}` : parts.filter(Boolean).join("&");
}

/** @param {Setup} setup */
export function labelOf(setup) {
  const preset = presetOf({ ...setup, limit: null, strict: false });
  const isColours = setup.style === "colours";
  const parts = [
    preset ? preset.label : labels[setup.style],
    !preset && setup.repeats && !isColours && labels.repeats,
    !preset && !setup.repeats && isColours && labels.different,
    !setup.leadingZero && labels.nonzero,
    setup.limit && labels.limit,
    setup.strict && labels.strict,
  ];
  const values = { ...setup, first: alphabet(setup)[0], last: alphabet(setup).at(-1) };
  return fill(parts.filter(Boolean).join(" · "), values);
}
