// Keeps a group's page up to date. The socket carries no results. It only says that something has
// changed, and the page then fetches its panels again.
import { Connection } from "../site/connection.js";
import { all, need } from "../site/dom.js";

const status = need("#live");
// Each result is announced to every member's page. So the larger the group, the longer a page
// pauses before fetching. The pause is partly random, so that the pages do not all fetch at once.
const PAUSE_FOR_EACH_MEMBER = 100;
const SHORTEST_PAUSE = 500;
const PAUSE_AFTER_FAILURE = 5000;
// The page also polls, because no message is sent when a new day starts or work becomes overdue.
const LOOK_AGAIN_EVERY = 300_000;

let hasChanged = false;
let isWaiting = false;

/** Fetches the panels, one request at a time, so an older answer cannot overwrite a newer. */
async function catchUp() {
  hasChanged = true;
  if (isWaiting) return;
  isWaiting = true;
  while (hasChanged && !document.hidden) {
    const longest = SHORTEST_PAUSE + Number(need("#panels").dataset.size) * PAUSE_FOR_EACH_MEMBER;
    await pause((longest * (1 + Math.random())) / 2);
    hasChanged = false;
    const before = need("#panels");
    await htmx.ajax("get", location.href, { target: "#panels", swap: "outerHTML" }).catch(() => {});
    if (need("#panels") === before) {
      hasChanged = true;
      await pause(PAUSE_AFTER_FAILURE);
    }
    need("#group-name").textContent = need("#panels").dataset.name ?? "";
    for (const holder of all("[data-share-text]"))
      need("share-box", holder).dataset.text = holder.dataset.shareText;
  }
  isWaiting = false;
}

/** @param {number} milliseconds */
const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

// A 404 means that the reader is no longer a member, or the group has gone. Reloading shows which.
document.addEventListener("htmx:responseError", ({ detail }) => {
  if (detail.xhr.status === 404) location.reload();
});
document.addEventListener("visibilitychange", () => hasChanged && catchUp());
setInterval(catchUp, LOOK_AGAIN_EVERY);

let hasConnected = false;
new Connection(`${location.pathname}table/`, {
  version: () => 0,
  frame({ type, message }) {
    if (type === "limit") status.textContent = message;
    else catchUp();
  },
  // Catch up on any message that was sent while the socket was down, or before it first opened.
  synced(wasDown) {
    status.textContent = "";
    if (wasDown || !hasConnected) catchUp();
    hasConnected = true;
  },
  down(failures) {
    if (failures >= 2) status.textContent ||= status.dataset.down ?? "";
  },
  unseated() {},
});
