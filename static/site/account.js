// Notices signing in and out, so that one player's games on this device are not shown to the next.
import { cookie } from "./http.js";
import { load, Shelf, save } from "./storage.js";

/** The solo game of each setup, stored under that setup's address. */
export const soloGames = new Shelf("solo:");

/** A tag that identifies the signed-in account. It is empty for a guest. */
export const account = () => cookie("account");

/** A random id, by which the server tells this device's notes from another device's. */
export const device = load("localStorage", "device") ?? Math.random().toString(36).slice(2, 10);
save("localStorage", "device", device);

let shownTo = account();

/**
 * Whether someone has signed in or out since this page last checked. Call this whenever that may
 * have happened, because it also clears the previous player's solo games.
 */
export function hasChangedHands() {
  if ((load("localStorage", "account") ?? shownTo) !== account()) {
    for (const name of soloGames.names) soloGames.set(name, null);
  }
  save("localStorage", "account", account());
  const hasChanged = shownTo !== account();
  shownTo = account();
  return hasChanged;
}

/** Reloads a page that was drawn for an account, once that account has signed out. */
function leaveIfSignedOut() {
  const wasSignedIn = Boolean(shownTo);
  if (hasChangedHands() && wasSignedIn) location.reload();
}

hasChangedHands();
window.addEventListener("storage", ({ key }) => key === "account" && leaveIfSignedOut());
document.addEventListener("visibilitychange", leaveIfSignedOut);
