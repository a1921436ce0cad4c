// The outbox. Every move is saved on the device first, and is removed only when the server has
// accepted or refused it.
//
// There is one queue for each URL path, ignoring the query. So the games of one mode reach the
// server in the order in which they were played, whatever their setups. Any open page of the site
// sends every queue. Two tabs may therefore send the same move, but the server plays it only once.
import { account, device, hasChangedHands } from "./account.js";
import { backOff } from "./http.js";
import { byPost, bySocket } from "./send-move.js";
import { Shelf } from "./storage.js";

/**
 * @typedef {import("./send-move.js").Item} Item
 * @typedef {import("./send-move.js").Answer} Answer
 * @typedef {import("./send-move.js").SendMove} SendMove
 * @typedef {{isBusy?: boolean, failures: number, timer?: number, trouble?: string,
 *   sendMove?: SendMove}} Queue
 */

const LONGEST_PAUSE = 10_000;
const HELD_FOR = 90 * 24 * 60 * 60 * 1000;
// A margin in milliseconds. `Date.now` and `performance.now` are rounded separately, and a page
// that was requested at the very instant of an answer must not count as older than that answer.
const CLOCK_ERROR = 3;
const items = new Shelf("outbox:");
/** A refusal waits here until the page of the refused move is in view. */
const returned = new Shelf("returned:");
const lastAnswer = new Shelf("answered:");
const otherTabs = new BroadcastChannel("outbox");
/** @type {Map<string, Queue>} */
const queues = new Map();
/** @type {((item?: Item, answer?: Answer) => void)[]} */
const listeners = [];

/** The keys of the moves that were made on this page. */
const madeHere = new Set();
let lastStamp = 0;

/** @param {{account: string}} kept */
const isInView = (kept) => ["", account()].includes(kept.account);

/** @param {string} url */
const pathOf = (url) => url.split("?")[0];

/** @param {string} url */
const firstInQueue = (url) => waiting().find((item) => pathOf(item.url) === pathOf(url));

/** @param {string} url */
function queueOf(url) {
  const queue = queues.get(pathOf(url)) ?? { failures: 0 };
  queues.set(pathOf(url), queue);
  return queue;
}

/**
 * The unsent moves, oldest first. An account's moves are left out while that account is signed out,
 * so they are neither sent nor shown.
 * @param {string} [url] omit it for the moves of every address
 * @returns {Item[]}
 */
export function waiting(url) {
  return items.names
    .map((name) => items.get(name))
    .filter((item) => item && (!url || item.url === url) && isInView(item));
}

/**
 * @param {string} url
 * @param {Item["by"]} by
 * @param {Item["move"]} move
 * @param {Item} [replaced] a waiting move that the new move makes needless
 */
export function add(url, by, move, replaced) {
  // The new move must sort after every other, even if the clock has been set back.
  const latest = Math.max(lastStamp, Number.parseInt(items.names.at(-1) ?? "0", 10));
  lastStamp = Math.max(Date.now(), latest + 1);
  const key = `${lastStamp}-${Math.random().toString(36).slice(2, 8)}`;
  // A request that timed out may still reach the server. The stamp lets the server ignore its marks
  // if newer marks from this device have already arrived.
  const stamped = "marks" in move ? { ...move, stamp: `${device}.${lastStamp}` } : move;
  items.set(key, { key, url, by, account: account(), move: stamped });
  madeHere.add(key);
  if (replaced) items.set(replaced.key, null);
  tell();
  otherTabs.postMessage([]);
  send(url);
}

/**
 * Calls the listener whenever the outbox changes. If the change is that a move was answered, the
 * listener is given that move's item and the answer.
 * @param {(item?: Item, answer?: Answer) => void} listener
 */
export function onChange(listener) {
  listeners.push(listener);
}

/** @type {(item?: Item, answer?: Answer) => void} */
function tell(item, answer) {
  for (const [path, queue] of queues) {
    if (queue.failures && !firstInQueue(path)) [queue.failures, queue.trouble] = [0, undefined];
  }
  for (const listener of listeners) listener(item, answer);
}

/** @param {Item} item */
export const wasMadeHere = (item) => madeHere.has(item.key);

/**
 * Why a queue is held up: the server's own sentence, or "" if the server cannot be reached.
 * Undefined if the queue is not held up.
 * @param {string} url
 * @returns {string | undefined}
 */
export const trouble = (url) => queueOf(url).trouble;

export const outlivesThePage = () => items.isLasting;

/** Whether the server has answered a move since this page was requested. */
export const isPageBehind = () => isSincePageOpened(lastAnswer.get("at"));

/** @param {number} [time] a future time does not count: the clock has been set back since */
export const isSincePageOpened = (time = 0) =>
  time > Date.now() - performance.now() + CLOCK_ERROR && time <= Date.now();

/**
 * Removes and returns the refusal that is waiting to be shown at this address. Its `codes` are the
 * guesses that were not played because of the refusal.
 * @param {string} url
 * @returns {{message: string, codes: string[]} | null}
 */
export function takeRefusal(url) {
  const refusal = returned.get(url);
  if (!refusal || (!refusal.isHeld && !isInView(refusal))) return null;
  returned.set(url, null);
  // A "signed out" refusal is out of date once the move's account has signed in again.
  return refusal.isHeld && isInView(refusal) ? null : refusal;
}

/**
 * Lets a page send this queue's moves through a socket that the page already has open.
 * @param {string} url
 * @param {SendMove} sendMove
 */
export function sendWith(url, sendMove) {
  queueOf(url).sendMove = sendMove;
}

/** @param {string} url */
export async function send(url) {
  const queue = queueOf(url);
  if (queue.isBusy) return;
  queue.isBusy = true;
  clearTimeout(queue.timer);
  try {
    let item = firstInQueue(url);
    while (item && (await sendFirst(queue, item))) item = firstInQueue(url);
  } finally {
    queue.isBusy = false;
  }
}

/**
 * @param {Queue} queue
 * @param {Item} item
 * @returns {Promise<boolean>} whether to go on to the next move
 */
async function sendFirst(queue, item) {
  const answer = await (queue.sendMove ?? (item.by === "post" ? byPost : bySocket))(item);
  if (!answer || answer.later !== undefined) {
    const pause = backOff(queue.failures++, LONGEST_PAUSE);
    queue.timer = setTimeout(send, Math.max(pause, 1000 * (answer?.seconds ?? 0)), item.url);
    queue.trouble = answer?.later ?? "";
    tell();
    return false;
  }
  [queue.failures, queue.trouble] = [0, undefined];
  hasChangedHands();
  if (items.get(item.key))
    settle(item, answer); // If the item is gone, another tab has settled it.
  else tell();
  return true;
}

/**
 * @param {Item} item
 * @param {Answer} answer
 */
function settle(item, answer) {
  const { refusal } = answer;
  const isHeld = refusal?.code === "signed_out" && !isInView(item);
  if (isHeld) returned.set(item.url, { ...refusal, codes: [], account: item.account, isHeld });
  else if (refusal && item.move.type !== "mark") giveBack(item, refusal.message);
  else items.set(item.key, null);
  answer.at = Date.now();
  lastAnswer.set("at", answer.at);
  tell(item, answer);
  otherTabs.postMessage([item, answer]);
}

/**
 * Drops a refused move and the moves queued behind it, and keeps the guesses among them for the
 * page to show. Notes and solo's `sync` moves that are queued behind it are still sent.
 * @param {Item} item
 * @param {string} message
 */
function giveBack({ key, url, account }, message) {
  const dropped = waiting(url).filter(
    (other) => other.key === key || !["mark", "sync"].includes(other.move.type),
  );
  for (const other of dropped) items.set(other.key, null);
  // Only guesses are given back, never a secret: by now the other player may be holding the device.
  const entered = dropped.filter(({ move }) => move.type === "guess");
  returned.set(url, { message, account, codes: entered.map(({ move }) => move.code) });
}

function sendAll() {
  for (const url of new Set(waiting().map((item) => item.url))) send(url);
}

otherTabs.onmessage = ({ data: [item, answer] }) => {
  // The message may arrive before this tab sees the other tab's change to storage.
  if (item && answer.refusal?.code !== "signed_out") items.set(item.key, null);
  tell(item, answer && { ...answer, isFromOtherTab: true });
};
window.addEventListener("storage", ({ key }) => {
  if ([items, returned].some(({ prefix }) => key?.startsWith(prefix))) tell();
});
window.addEventListener("online", sendAll);
window.addEventListener("offline", () => tell());
document.addEventListener("visibilitychange", () => document.hidden || sendAll());
// Picks up the moves that another tab left unsent when it closed.
setInterval(() => {
  for (const { url } of waiting()) if (!queueOf(url).failures) send(url);
}, LONGEST_PAUSE);
// Old moves of a signed-out account are dropped, since the account may have been deleted.
for (const key of items.names) {
  const isOld = Number.parseInt(key, 10) < Date.now() - HELD_FOR;
  if (isOld && !isInView(items.get(key))) items.set(key, null);
}
// Sending waits for the page's own script, which may call `sendWith` to choose how moves travel.
if (document.readyState === "complete") setTimeout(sendAll);
else document.addEventListener("DOMContentLoaded", sendAll);
