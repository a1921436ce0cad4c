// Whether the player wants notifications in this browser, and the browser's Web Push subscription.
import { post } from "./http.js";
import { load, save } from "./storage.js";

const PATIENCE = 10_000;

export const canNotify = () =>
  isSecureContext && "Notification" in window && "serviceWorker" in navigator;

export const isWanted = () =>
  canNotify() && Notification.permission === "granted" && Boolean(load("localStorage", "notify"));

/**
 * Whether the server has been told where to push.
 * @param {string | undefined} key the site's public key for Web Push
 */
export const hasSubscribed = (key) => isWanted() && load("localStorage", "push") === key;

/** Asks for permission to notify, and resolves to whether it was granted. */
export async function askToNotify() {
  const isGranted = (await Notification.requestPermission()) === "granted";
  save("localStorage", "notify", isGranted);
  return isGranted;
}

/** @param {string} text in base64url */
const bytesOf = (text) =>
  Uint8Array.from(atob(text.replace(/-/g, "+").replace(/_/g, "/")), (c) => c.charCodeAt(0));

/** @type {(address: string, key: string | undefined) => Promise<boolean>} */
async function subscribe(address, key) {
  const { pushManager } = await navigator.serviceWorker.ready;
  if (!pushManager || !key) return false;
  const isOtherKey = ![null, key].includes(load("localStorage", "push"));
  if (isOtherKey) await (await pushManager.getSubscription())?.unsubscribe();
  const options = { userVisibleOnly: true, applicationServerKey: bytesOf(key) };
  const { endpoint = "", keys } = (await pushManager.subscribe(options)).toJSON();
  const response = await post(address, { endpoint, ...keys });
  if (response && response.status < 500)
    save("localStorage", "push", response.status === 204 ? key : null);
  return response?.status === 204;
}

/**
 * Subscribes to Web Push. Pages call this on every visit, because the browser or the server may
 * have dropped the subscription.
 * @param {string} address
 * @param {string | undefined} key
 * @returns {Promise<boolean>} whether the server accepted the subscription on this call
 */
export function tryToSubscribe(address, key) {
  const waited = new Promise((resolve) => setTimeout(resolve, PATIENCE, false));
  const subscribing = subscribe(address, key).catch(() => {
    save("localStorage", "push", null);
    return false;
  });
  return Promise.race([subscribing, waited]);
}

/** Makes `isWanted` false at once, and resolves when the browser has unsubscribed. */
export async function stopNotifying() {
  save("localStorage", "notify", false);
  const { pushManager } = await navigator.serviceWorker.ready;
  await (await pushManager?.getSubscription())?.unsubscribe();
}
