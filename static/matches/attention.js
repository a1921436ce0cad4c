// Tells a player who is looking elsewhere that it is their turn, and shows who is connected.
import { need, say } from "../site/dom.js";
import { load, save } from "../site/storage.js";
import { HEARTBEAT } from "../site/connection.js";

const title = document.title;
const button = need("#notify");
let wasMyTurn = true;
let presenceTimer = 0;

const canNotify = () => isSecureContext && "Notification" in window && "serviceWorker" in navigator;
const isWanted = () =>
  canNotify() && Notification.permission === "granted" && load("localStorage", "notify");
// Phones show notifications only through a service worker.
const worker = () => navigator.serviceWorker.register(button.dataset.worker ?? "");

button.hidden = !canNotify() || Boolean(isWanted());
button.onclick = async () => {
  const isGranted = (await Notification.requestPermission()) === "granted";
  if (isGranted) await worker();
  save("localStorage", "notify", isGranted);
  button.hidden = isGranted;
  say(isGranted ? button.dataset.on : button.dataset.blocked, !isGranted);
};

/** @param {boolean} isMyTurn */
export async function showTurn(isMyTurn) {
  const status = need("#status").textContent?.trim() ?? "";
  document.title = isMyTurn ? `● ${status} · ${title}` : title;
  const hasJustCome = isMyTurn && !wasMyTurn;
  wasMyTurn = isMyTurn;
  if (hasJustCome && !document.hasFocus() && isWanted()) {
    const options = { body: title, tag: location.pathname, data: location.href };
    await (await worker()).showNotification(status, options);
  }
}

/** @param {"here" | "away" | "retrying"} state */
export function showPresence(state) {
  const presence = need("#presence");
  if (presence.dataset.state !== state) presence.textContent = presence.dataset[state] ?? "";
  presence.dataset.state = state;
  // A crash says no goodbye, so silence counts as leaving.
  clearTimeout(presenceTimer);
  if (state === "here") presenceTimer = setTimeout(showPresence, 2.5 * HEARTBEAT, "away");
}

export function showConnected() {
  if (need("#presence").dataset.state !== "here") showPresence("away");
}
