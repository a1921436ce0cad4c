// Notifications come by Web Push. Where that cannot be had, an open page shows them itself.
import { all, need, onClick, say } from "../site/dom.js";
import { post } from "../site/http.js";
import { load, save } from "../site/storage.js";

const words = need("#words").dataset;
const PATIENCE = 10_000;
const address = `${location.pathname}push/`;

const canNotify = () => isSecureContext && "Notification" in window && "serviceWorker" in navigator;
const isWanted = () =>
  canNotify() && Notification.permission === "granted" && Boolean(load("localStorage", "notify"));

/** Whether the server has been told where to push. */
export const isSubscribed = () => isWanted() && load("localStorage", "push") === words.pushKey;

function showButtons() {
  for (const button of all("[data-notify]")) button.hidden = !canNotify() || isWanted();
  need("[data-silence]").hidden = !isWanted();
}

/** @param {string} text in base64url */
const bytesOf = (text) =>
  Uint8Array.from(atob(text.replace(/-/g, "+").replace(/_/g, "/")), (c) => c.charCodeAt(0));

/** It is repeated at each visit, since either end may have dropped the subscription. */
async function subscribe() {
  const { pushManager } = await navigator.serviceWorker.ready;
  if (!pushManager || !words.pushKey) return;
  const isOtherKey = ![null, words.pushKey].includes(load("localStorage", "push"));
  if (isOtherKey) await (await pushManager.getSubscription())?.unsubscribe();
  const options = { userVisibleOnly: true, applicationServerKey: bytesOf(words.pushKey) };
  const { endpoint = "", keys } = (await pushManager.subscribe(options)).toJSON();
  const reply = await post(address, { endpoint, ...keys });
  if (reply && reply.status < 500) {
    save("localStorage", "push", reply.status === 204 ? words.pushKey : null);
  }
}

function tryToSubscribe() {
  const waited = new Promise((resolve) => setTimeout(resolve, PATIENCE));
  return Promise.race([subscribe().catch(() => save("localStorage", "push", null)), waited]);
}

onClick("[data-notify]", async () => {
  const isGranted = (await Notification.requestPermission()) === "granted";
  save("localStorage", "notify", isGranted);
  showButtons();
  Object.assign(need("#message"), { tabIndex: -1 }).focus(); // The button has gone.
  if (!isGranted) return say(words.blocked, true);
  say(words.notifyOn);
  await tryToSubscribe();
  if (isSubscribed()) say(words.pushOn);
});

onClick("[data-silence]", async () => {
  save("localStorage", "notify", false);
  showButtons();
  const { pushManager } = await navigator.serviceWorker.ready;
  await (await pushManager?.getSubscription())?.unsubscribe();
  say(words.notifyOff);
  await post(address, { endpoint: "" });
});

/** @type {(title: string, body: string) => Promise<void>} */
export async function notifyFromPage(title, body) {
  // A push comes only while the page is out of view.
  if (!isWanted() || (isSubscribed() && document.hidden)) return;
  // Without `renotify`, one that takes the place of another makes no sound.
  const options = { body, tag: location.pathname, renotify: true };
  await clearNotifications(); // Safari does not replace one by its tag.
  await (await navigator.serviceWorker.ready).showNotification(title, options);
}

/** What they say is on the page now, and will soon be out of date. */
export async function clearNotifications() {
  if (!isWanted()) return;
  const worker = await navigator.serviceWorker.ready;
  for (const each of await worker.getNotifications()) {
    if (each.tag === location.pathname) each.close();
  }
}

showButtons();
if (isWanted()) tryToSubscribe();
