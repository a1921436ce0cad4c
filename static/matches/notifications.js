// Notifications come by Web Push. Where that cannot be had, an open page shows them itself.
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
  Object.assign(need("#message"), { tabIndex: -1 }).focus(); // The button has gone.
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
if (isWanted()) tryToSubscribe(address, words.pushKey);
