// Keeps a challenge's page up to date. The socket carries no game data. It says that a member has
// moved, and the page fetches that member's line. Or it says that the challenge has changed, and
// the page fetches the whole table.
import { refresh } from "../../board/local.js";
import { showProblem } from "../../board/messages.js";
import { Connection } from "../../site/connection.js";
import { all, need } from "../../site/dom.js";
import { load, save } from "../../site/storage.js";
import { showLocalTimes } from "../../site/times.js";
import "./naming.js";
import { isListed, rank, stillPlaying } from "./members.js";

const { news = "", round, url = "" } = need("#stage").dataset;
const { role } = need("#table").dataset;
const status = need("#live");
const SHORTEST_PAUSE = 3000;
const LONGEST_PAUSE = 60_000;
const LOOK_FOR_STUCK_EVERY = 30_000;

/** The members who have moved since their lines were drawn. */
const moved = new Set();
let hasChanged = false;
let isAsking = false;
let pause = SHORTEST_PAUSE;
let timer = 0;

/** Fetches what changed, one request at a time, so an older answer cannot overwrite a newer. */
async function catchUp() {
  if (isAsking || document.hidden) return;
  isAsking = true;
  while (hasChanged || moved.size) {
    const members = [...moved];
    const isWhole = hasChanged || !members.every(isListed);
    hasChanged = false;
    moved.clear();
    if (!isWhole) await askAbout(members);
    else if (!(await refresh())) {
      hasChanged = true;
      break;
    }
  }
  isAsking = false;
  lookAgainLater();
}

/**
 * Schedules another fetch if the last one failed, or if the ranking may still change. A player who
 * has finished must poll for the ranking, because players are not told of each other's moves.
 */
function lookAgainLater() {
  clearTimeout(timer);
  if (hasChanged || "rankingMayChange" in need("#table").dataset) {
    timer = setTimeout(lookAgain, pause);
    pause = Math.min(pause * 1.25, LONGEST_PAUSE);
  } else pause = SHORTEST_PAUSE;
}

/** A poll is put off while a name is being typed, because a new table would interrupt that. */
function lookAgain() {
  if (!hasChanged && document.activeElement?.matches(".naming input")) return lookAgainLater();
  hasChanged = true;
  catchUp();
}

/** @param {number[]} members */
function askAbout(members) {
  const context = { target: "#members", swap: "none", values: { members: members.join() } };
  return htmx.ajax("get", url, context).then(rank, () => {});
}

setInterval(() => {
  for (const member of stillPlaying()) moved.add(member);
  if (moved.size) catchUp();
}, LOOK_FOR_STUCK_EVERY);

// The whole table is needed if a request failed, or if its answer does not fit this page, as when a
// new round has begun.
document.addEventListener("htmx:error", () => {
  hasChanged = true;
});

new Connection(news, {
  version: () => 0,
  frame({ type, member, message }) {
    if (type === "limit") status.textContent = message;
    else if (type === "changed") hasChanged = true;
    else if (type === "moved") moved.add(member);
    catchUp();
  },
  // Catch up on any message that was sent while the socket was down, or before it first opened.
  synced(wasDown) {
    status.textContent = "";
    hasChanged ||= wasDown;
    lookAgain();
  },
  down(failures) {
    if (failures < 2) return;
    status.textContent ||= status.dataset.down ?? "";
    lookAgain();
  },
  unseated() {},
});

document.addEventListener("table-change", () => {
  const [heading, table] = [need("#challenge-title"), need("#table").dataset];
  heading.textContent = table.title ?? heading.textContent;
  showLocalTimes();
  if (table.round === round && table.role === role) return lookAgainLater();
  // A new round or role needs a reload. The address for moves names the round, and the heading and
  // the socket depend on the role. Any refusal on show is saved, to be shown again after the
  // reload.
  save("sessionStorage", location.pathname, all("#message.problem")[0]?.textContent ?? null);
  location.reload();
});
// The reader has been removed from the group, or no longer runs the challenge. Reloading shows
// which.
document.addEventListener("table-gone", () => location.reload());
showLocalTimes();
showProblem(load("sessionStorage", location.pathname) ?? "");
save("sessionStorage", location.pathname, null);
