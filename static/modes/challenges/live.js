// Keeps a challenge's page up to date. The socket only says that there is something to ask for.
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

/** One request at a time, so that an older answer cannot overwrite a newer. */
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

/** After a failure; or for a player who has finished, since players are not told of moves. */
function lookAgainLater() {
  clearTimeout(timer);
  if (hasChanged || "rankingMayChange" in need("#table").dataset) {
    timer = setTimeout(lookAgain, pause);
    pause = Math.min(pause * 1.25, LONGEST_PAUSE);
  } else pause = SHORTEST_PAUSE;
}

/** A new table would break off a name that is being composed. */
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

// A request failed, or its answer has no place on this page, as when a new round has begun.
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
  // A message may have been lost, or have come before the socket was open.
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
  // The page's address for moves names its round, and its heading and socket suit one role.
  // A refusal is carried over to the next page.
  save("sessionStorage", location.pathname, all("#message.problem")[0]?.textContent ?? null);
  location.reload();
});
// The reader has been removed from the group, or no longer runs this. The whole page says which.
document.addEventListener("table-gone", () => location.reload());
showLocalTimes();
showProblem(load("sessionStorage", location.pathname) ?? "");
save("sessionStorage", location.pathname, null);
