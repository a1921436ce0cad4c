// A seat's secret lives in this browser, filed under its commitment.
import { load, save } from "../site/storage.js";
import { hex, sha256 } from "./sha256.js";

/** @typedef {{match: string, round: number, seat: number}} Place */
/** @typedef {Place & {secret: string, salt: string}} Secret */
/** @typedef {Secret & {commitment: string, savedAt: number}} Entry */

const PREFIX = "secret:";
const KEPT_FOR = 365 * 24 * 60 * 60 * 1000;

/** @param {Secret} secret */
export function commitmentOf({ match, round, seat, secret, salt }) {
  return sha256(["bulls-and-cows/1", match, round, seat, secret, salt].join("|"));
}

/**
 * @param {string} secret
 * @param {string} guess
 */
export function score(secret, guess) {
  /** @type {(code: string, symbol: string) => number} */
  const copies = (code, symbol) => code.split(symbol).length - 1;
  const bulls = [...guess].filter((symbol, place) => secret[place] === symbol).length;
  let shared = 0;
  for (const symbol of new Set(guess))
    shared += Math.min(copies(secret, symbol), copies(guess, symbol));
  return { bulls, cows: shared - bulls };
}

export function newSalt() {
  return hex(crypto.getRandomValues(new Uint8Array(32)));
}

export function canStore() {
  return save("localStorage", "probe", newSalt()) && save("localStorage", "probe", null);
}

/**
 * Saves a secret, never over another.
 * @param {Secret} secret
 * @returns {Promise<Entry | null>} the entry as it was read back
 */
export async function keep(secret) {
  const commitment = await commitmentOf(secret);
  if (!find(commitment)) {
    save("localStorage", PREFIX + commitment, { ...secret, commitment, savedAt: Date.now() });
  }
  return find(commitment);
}

/**
 * @param {string | null} commitment
 * @returns {Entry | null}
 */
export function find(commitment) {
  return load("localStorage", PREFIX + commitment);
}

/** @returns {Entry[]} */
function entries() {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
    return keys.map((key) => load("localStorage", key)).filter(Boolean);
  } catch {
    return [];
  }
}

/**
 * A secret that was chosen here, in case its commitment never reached the server.
 * @param {Place} place
 */
export function chosenFor({ match, round, seat }) {
  return entries().find(
    (entry) => entry.match === match && entry.round === round && entry.seat === seat,
  );
}

export function forgetOld() {
  for (const { commitment, savedAt } of entries()) {
    if (Date.now() - savedAt > KEPT_FOR) save("localStorage", PREFIX + commitment, null);
  }
}
