// Keeps a group's page up to date. The socket only says that there is something to ask for.
import { Connection } from "../site/connection.js";
import { all, need } from "../site/dom.js";

const status = need("#live");
// In a large group, many pages hear of each result. They ask less often, and not all at once.
const PAUSE_FOR_EACH_MEMBER = 100;
const SHORTEST_PAUSE = 500;
const PAUSE_AFTER_FAILURE = 5000;
// No message says that the day has turned, or that a piece of work is now past due.
const LOOK_AGAIN_EVERY = 300_000;

let hasChanged = false;
let isWaiting = false;

/** One request at a time, so that an older answer cannot overwrite a newer. */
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

// The reader is no longer a member, or the group has gone. The whole page says which.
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
  // A message may have been lost, or have come before the socket was open.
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
