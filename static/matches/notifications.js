// Notifications come by Web Push. Where Web Push is not available, an open page shows them itself.
import { all, need, onClick, say } from "../site/dom.js";
import { post } from "../site/http.js";
import {
  askToNotify,
  canNotify,
  hasSubscribed,
  isWanted,
  stopNotifying,
  tryToSubscribe,
} from "../site/push.js";

const words = need("#words").dataset;
const address = `${location.pathname}push/`;

export const isSubscribed = () => hasSubscribed(words.pushKey);

function showButtons() {
  for (const button of all("[data-notify]")) button.hidden = !canNotify() || isWanted();
  need("[data-silence]").hidden = !isWanted();
}

onClick("[data-notify]", async () => {
  const isGranted = await askToNotify();
  showButtons();
  // The pressed button may now be hidden, so the focus needs somewhere to go.
  Object.assign(need("#message"), { tabIndex: -1 }).focus();
  if (!isGranted) return say(words.blocked, true);
  say(words.notifyOn);
  await tryToSubscribe(address, words.pushKey);
  if (isSubscribed()) say(words.pushOn);
});

onClick("[data-silence]", async () => {
  const stopping = stopNotifying();
  showButtons();
  await stopping;
  say(words.notifyOff);
  await post(address, { endpoint: "" });
});

/** @type {(title: string, body: string) => Promise<void>} */
export async function notifyFromPage(title, body) {
  // A push is sent only while the page is hidden. If it is visible but unfocused, notify from here.
  if (!isWanted() || (isSubscribed() && document.hidden)) return;
  // Without `renotify`, a notification that replaces another makes no sound.
  const options = { body, tag: location.pathname, renotify: true };
  await clearNotifications(); // Safari does not replace a notification that has the same tag.
  await (await navigator.serviceWorker.ready).showNotification(title, options);
}

/** Closes this match's notifications. Their news is on the page, and will soon be out of date. */
export async function clearNotifications() {
  if (!isWanted()) return;
  const worker = await navigator.serviceWorker.ready;
  for (const each of await worker.getNotifications()) {
    if (each.tag === location.pathname) each.close();
  }
}

showButtons();
if (isWanted()) tryToSubscribe(address, words.pushKey);
