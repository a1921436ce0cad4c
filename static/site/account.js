// What this device keeps for a player must not be shown to the next.
import { cookie } from "./http.js";
import { load, Shelf, save } from "./storage.js";

/** Solo's games, by setup. */
export const soloGames = new Shelf("solo:");

/** Tells accounts apart, and is empty for a guest. */
export const account = () => cookie("account");

/** Tells this device's notes from another's. */
export const device = load("localStorage", "device") ?? Math.random().toString(36).slice(2, 10);
save("localStorage", "device", device);

let shownTo = account();

/** Call it whenever someone may have signed in or out. Says whether they have. */
export function hasChangedHands() {
  if ((load("localStorage", "account") ?? shownTo) !== account()) {
    for (const name of soloGames.names) soloGames.set(name, null);
  }
  save("localStorage", "account", account());
  const hasChanged = shownTo !== account();
  shownTo = account();
  return hasChanged;
}

/** A page that was drawn for an account is not left on show once that has signed out. */
function leaveIfSignedOut() {
  const wasSignedIn = Boolean(shownTo);
  if (hasChangedHands() && wasSignedIn) location.reload();
}

hasChangedHands();
window.addEventListener("storage", ({ key }) => key === "account" && leaveIfSignedOut());
document.addEventListener("visibilitychange", leaveIfSignedOut);
