// A seat's secret lives in this browser, filed under its commitment.
import { keysUnder, load, save } from "../site/storage.js";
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

export function newSalt() {
  return hex(crypto.getRandomValues(new Uint8Array(32)));
}

export function canStore() {
  return save("localStorage", "probe", newSalt()) && save("localStorage", "probe", null);
}

/**
 * Saves a secret under its commitment. An entry that is already there is never overwritten.
 * @param {Secret} secret
 * @returns {Promise<Entry | null>} the entry as it was read back
 */
export async function keep(secret) {
  const commitment = await commitmentOf(secret);
  if (!find(commitment)) {
    save("localStorage", PREFIX + commitment, { ...secret, commitment, savedAt: Date.now() });
    copyForWorker();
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
  return keysUnder(PREFIX)
    .map((key) => load("localStorage", key))
    .filter(Boolean);
}

/**
 * The secret saved for this seat and round. It is found without its commitment, which may never
 * have reached the server.
 * @param {Place} place
 */
export function chosenFor({ match, round, seat }) {
  return entries().find(
    (entry) => entry.match === match && entry.round === round && entry.seat === seat,
  );
}

/**
 * The commitments of this match whose secrets are stored in this browser.
 * @param {string} match
 */
export function heldFor(match) {
  return entries().flatMap((entry) => (entry.match === match ? [entry.commitment] : []));
}

/** Copies the secrets to IndexedDB, because the service worker cannot read local storage. */
export function copyForWorker() {
  try {
    const opening = indexedDB.open("secrets");
    opening.onupgradeneeded = () => opening.result.createObjectStore("secrets");
    opening.onsuccess = () => {
      const store = opening.result.transaction("secrets", "readwrite").objectStore("secrets");
      store.clear();
      for (const entry of entries()) store.put(entry, entry.commitment);
      opening.result.close();
    };
  } catch {
    // Without IndexedDB the worker cannot reply, so the page replies when it is next opened.
  }
}

export function forgetOld() {
  for (const { commitment, savedAt } of entries()) {
    if (Date.now() - savedAt > KEPT_FOR) save("localStorage", PREFIX + commitment, null);
  }
}
