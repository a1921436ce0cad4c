// Whatever a player does on a board is saved here first, and leaves only when the server has
// accepted or refused it. Each path has a queue of its own, which any page of the site sends. So
// the games of one mode arrive in the order in which they were played, whatever their setups.
// Two tabs may send one move: the server plays it once.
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
// The two clocks are rounded apart, and a page may be asked for at the instant of an answer.
const CLOCK_ERROR = 3;
const items = new Shelf("outbox:");
/** Refusals wait here until their own page is in view. */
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
 * In order. An account's moves are held back, and out of sight, while it is signed out.
 * @param {string} [url] all of them, without it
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
 * @param {Item} [replaced] one that this move makes needless
 */
export function add(url, by, move, replaced) {
  // After every other, even if the clock has been set back.
  const latest = Math.max(lastStamp, Number.parseInt(items.names.at(-1) ?? "0", 10));
  lastStamp = Math.max(Date.now(), latest + 1);
  const key = `${lastStamp}-${Math.random().toString(36).slice(2, 8)}`;
  // A request that was given up on may still arrive, and must not undo a later note.
  const stamped = "marks" in move ? { ...move, stamp: `${device}.${lastStamp}` } : move;
  items.set(key, { key, url, by, account: account(), move: stamped });
  madeHere.add(key);
  if (replaced) items.set(replaced.key, null);
  tell();
  otherTabs.postMessage([]);
  send(url);
}

/**
 * The listener is called at every change, with the item and its answer if that was the change.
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
 * Why a queue is held up: the server's sentence, or "" if it cannot be reached.
 * @param {string} url
 * @returns {string | undefined}
 */
export const trouble = (url) => queueOf(url).trouble;

export const outlivesThePage = () => items.isLasting;

/** Whether a move has reached the server since this page was asked for. */
export const isPageBehind = () => isSincePageOpened(lastAnswer.get("at"));

/** @param {number} [time] one in the future was written before the clock was set back */
export const isSincePageOpened = (time = 0) =>
  time > Date.now() - performance.now() + CLOCK_ERROR && time <= Date.now();

/**
 * A refusal that has not been shown yet, with the codes that were not played because of it.
 * @param {string} url
 * @returns {{message: string, codes: string[]} | null}
 */
export function takeRefusal(url) {
  const refusal = returned.get(url);
  if (!refusal || (!refusal.isHeld && !isInView(refusal))) return null;
  returned.set(url, null);
  return refusal.isHeld && isInView(refusal) ? null : refusal; // It has signed in again.
}

/**
 * Lets a page that has a socket open send through it.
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
 * @returns {Promise<boolean>} whether to go on to the next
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
    settle(item, answer); // If not, another tab has dealt with it.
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
 * What was entered behind a refused move is not played without it. Notes still go.
 * @param {Item} item
 * @param {string} message
 */
function giveBack({ key, url, account }, message) {
  const dropped = waiting(url).filter(
    (other) => other.key === key || !["mark", "sync"].includes(other.move.type),
  );
  for (const other of dropped) items.set(other.key, null);
  // Never a secret: by now the device may be in the other player's hands.
  const entered = dropped.filter(({ move }) => move.type === "guess");
  returned.set(url, { message, account, codes: entered.map(({ move }) => move.code) });
}

function sendAll() {
  for (const url of new Set(waiting().map((item) => item.url))) send(url);
}

otherTabs.onmessage = ({ data: [item, answer] }) => {
  // Storage reaches other tabs a moment after a message may.
  if (item && answer.refusal?.code !== "signed_out") items.set(item.key, null);
  tell(item, answer && { ...answer, isFromOtherTab: true });
};
window.addEventListener("storage", ({ key }) => {
  if ([items, returned].some(({ prefix }) => key?.startsWith(prefix))) tell();
});
window.addEventListener("online", sendAll);
window.addEventListener("offline", () => tell());
document.addEventListener("visibilitychange", () => document.hidden || sendAll());
// For what a tab that has since closed left behind.
setInterval(() => {
  for (const { url } of waiting()) if (!queueOf(url).failures) send(url);
}, LONGEST_PAUSE);
// An account that never signs in again may have been deleted.
for (const key of items.names) {
  const isOld = Number.parseInt(key, 10) < Date.now() - HELD_FOR;
  if (isOld && !isInView(items.get(key))) items.set(key, null);
}
// Once the page's own script has had its say on how its moves travel.
if (document.readyState === "complete") setTimeout(sendAll);
else document.addEventListener("DOMContentLoaded", sendAll);
