// Tells a player who is looking elsewhere that it is their turn, and shows who is connected.

import { HEARTBEAT } from "../site/connection.js";
import { need } from "../site/dom.js";
import { notifyFromPage } from "./notifications.js";

const title = document.title;
let wasMyTurn = true;
let presenceTimer = 0;

/** @param {boolean} isMyTurn */
export async function showTurn(isMyTurn) {
  const status = need("#status").textContent?.trim() ?? "";
  document.title = isMyTurn ? `● ${status} · ${title}` : title;
  const hasJustCome = isMyTurn && !wasMyTurn;
  wasMyTurn = isMyTurn;
  if (hasJustCome && !document.hasFocus()) await notifyFromPage(status, title);
}

/** @param {"here" | "away" | "retrying"} state */
export function showPresence(state) {
  const presence = need("#presence");
  if (presence.dataset.state !== state) presence.textContent = presence.dataset[state] ?? "";
  presence.dataset.state = state;
  // A rival whose browser crashes sends no "away" message, so a long silence counts as leaving.
  clearTimeout(presenceTimer);
  if (state === "here") presenceTimer = setTimeout(showPresence, 2.5 * HEARTBEAT, "away");
}

export function showConnected() {
  if (need("#presence").dataset.state !== "here") showPresence("away");
}
