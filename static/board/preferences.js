// What the device remembers of how its player likes to play.
import { need } from "../site/dom.js";
import { Shelf } from "../site/storage.js";

const FIRST_GAMES = 3;
export const preferences = new Shelf("preference:");

/**
 * Whether the player is still in their first few games. The server and the device must both think
 * so: only the server knows of games on other devices, and only the device knows of unsent games.
 */
export function isNewcomer() {
  const { boardId } = need("#table").dataset;
  /** @type {string[]} */
  const finished = preferences.get("finished") ?? [];
  const earlier = finished.filter((id) => id !== boardId).length;
  return "newcomer" in need("#stage").dataset && earlier < FIRST_GAMES;
}

/** @param {string} id */
export function countFinished(id) {
  const finished = new Set([...(preferences.get("finished") ?? []), id]);
  if (finished.size <= FIRST_GAMES) preferences.set("finished", [...finished]);
}

/** @param {string} name */
export const isOn = (name) => Boolean(preferences.get(name) ?? (name === "coach" && isNewcomer()));
