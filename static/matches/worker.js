// The service worker's part in matches. When a push wakes the worker, it sends any reply or reveal
// that the seat owes, using the secret on this device. It then shows a notification.
//
// The server appends this file to site/worker.js, which defines `scope` and `on`.
const ANSWER_PATIENCE = 12_000;

/**
 * Reads a secret from IndexedDB, where the page keeps a copy of each for the worker.
 * @param {string} commitment
 * @returns {Promise<{secret: string, salt: string} | undefined>}
 */
function secretFor(commitment) {
  return new Promise((resolve, reject) => {
    const opening = indexedDB.open("secrets");
    opening.onupgradeneeded = () => opening.result.createObjectStore("secrets");
    opening.onerror = reject;
    opening.onsuccess = () => {
      const reading = opening.result.transaction("secrets").objectStore("secrets").get(commitment);
      reading.onsuccess = () => resolve(reading.result);
      reading.onerror = reject;
      opening.result.close();
    };
  });
}

/**
 * The same as `score` in board/rules.js. A classic worker cannot import that module.
 * @type {(secret: string, guess: string) => {bulls: number, cows: number}}
 */
function replyTo(secret, guess) {
  const bulls = [...guess].filter((symbol, place) => symbol === secret[place]).length;
  const unmatched = [...guess].reduce((left, symbol) => left.replace(symbol, ""), secret);
  return { bulls, cows: secret.length - unmatched.length - bulls };
}

/** @param {any} view */
async function owedBy({ owes, round, commitment, to_score: guess }) {
  const mine = ["reply", "reveal"].includes(owes) && (await secretFor(commitment));
  if (!mine) return null;
  if (owes === "reveal") return { type: owes, round, secret: mine.secret, salt: mine.salt };
  return { type: owes, round, turn: guess.turn, ...replyTo(mine.secret, guess.code) };
}

/**
 * Opens the seat's socket and sends what the seat owes. Resolves when this device has nothing more
 * to send, or after `ANSWER_PATIENCE`.
 * @param {string} path the match's path
 * @returns {Promise<boolean>} whether anything was sent
 */
function answerFor(path) {
  const socket = new WebSocket(`${location.origin.replace(/^http/, "ws")}${path}socket`);
  /** @type {any} */
  let view = null;
  let hasSent = false;
  return new Promise((resolve) => {
    socket.onopen = () => socket.send(JSON.stringify({ type: "sync", version: 0 }));
    socket.onmessage = async ({ data }) => {
      const frame = JSON.parse(data);
      if (frame.type === "view") view = frame;
      if (!["ok", "refused"].includes(frame.type)) return;
      const next = frame.type === "ok" && (await owedBy(view).catch(() => null));
      hasSent ||= Boolean(next);
      if (next) socket.send(JSON.stringify(next));
      else resolve(null);
    };
    socket.onclose = resolve;
    setTimeout(resolve, ANSWER_PATIENCE);
  }).then(() => {
    socket.close();
    return hasSent;
  });
}

/**
 * Fetches the notification's text for the match as it stands now, or gives null.
 * @param {string} path
 */
function newsOf(path) {
  const asking = fetch(`${path}push/`).then((answer) => (answer.ok ? answer.json() : null));
  return Promise.race([asking, new Promise((resolve) => setTimeout(resolve, 5000, null))]);
}

/** @param {string} path @returns {Promise<any[]>} */
async function tabsAt(path) {
  const tabs = await scope.clients.matchAll({ type: "window", includeUncontrolled: true });
  return tabs.filter((/** @type {any} */ tab) => new URL(tab.url).pathname === path);
}

/** @param {{path: string, owes: boolean}} push */
async function onPush(push) {
  const { path, owes } = push;
  const hasAnswered = owes && (await answerFor(path).catch(() => false));
  const { title, body, is_result } =
    (hasAnswered && (await newsOf(path).catch(() => null))) || push;
  const isInView = (await tabsAt(path)).some((tab) => tab.visibilityState === "visible");
  const older = await closeOlder(path).catch(() => []);
  // A result and its later confirmation are one piece of news, so only the first makes a sound.
  const isQuiet = isInView || (is_result && older.some((each) => each.data?.is_result));
  // Every push must show a notification: Safari ends a subscription after three that do not.
  await scope.registration.showNotification(title, {
    body,
    tag: path,
    renotify: !isQuiet,
    ...(isQuiet && { silent: true }),
    data: { is_result },
  });
}

/**
 * Closes this path's earlier notifications. Safari neither replaces a notification by its tag nor
 * filters by tag, so both are done here.
 * @param {string} path
 * @returns {Promise<Notification[]>} the notifications that were closed
 */
async function closeOlder(path) {
  /** @type {Notification[]} */
  const shown = await scope.registration.getNotifications();
  const older = shown.filter(({ tag }) => tag === path);
  for (const each of older) each.close();
  return older;
}

on("push", (event) => event.waitUntil(onPush(event.data.json())));

on("notificationclick", (event) => {
  const pathname = event.notification.tag;
  event.notification.close();
  event.waitUntil(
    tabsAt(pathname).then(([tab]) => tab?.focus() ?? scope.clients.openWindow(pathname)),
  );
});
