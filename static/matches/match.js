// Plays a seat. The player's moves go through the outbox, and the rest follows from each view.
import { confirmed } from "../board/confirm.js";
import { refuseEntry, showOnItsWay, showProblem } from "../board/messages.js";
import { Pending } from "../board/pending.js";
import { myRows } from "../board/rows.js";
import { score } from "../board/rules.js";
import { problemWith, word } from "../board/setup.js";
import { settle, state, swapTable } from "../board/table.js";
import { Connection } from "../site/connection.js";
import { all, need, onClick } from "../site/dom.js";
import { codeEntry } from "../site/entry.js";
import { parse, request } from "../site/http.js";
import { onChange, send, sendWith } from "../site/outbox.js";
import { answerIn } from "../site/send-move.js";
import { showLocalTimes } from "../site/times.js";
import { clearNotifications, isSubscribed } from "./notifications.js";
import "./nudge.js";
import { showConnected, showPresence, showTurn } from "./attention.js";
import { writeHandover } from "./handover.js";
import { canStore, chosenFor, copyForWorker, find, forgetOld, keep, newSalt } from "./secrets.js";

/**
 * @typedef {import("./secrets.js").Place & {
 *   version: number, ended: boolean, commitment: string | null, owes: string | null, turn: number,
 *   to_score: {turn: number, code: string} | null, outcome: string | null, confirmed: boolean,
 *   html: string | null }} View
 */

const url = location.pathname;
const words = need("#words").dataset;
const entry = codeEntry();

/** @type {View | null} */
let view = null;
/** @type {View | null} */
let drawn = null;
let inFlight = "";
let isChoosing = false;

/** Where the page is, which it knows even before its socket has opened. */
function place() {
  const { match = "", round, seat } = state();
  return { match, round: Number(round), seat: Number(seat) };
}

const pending = new Pending(url, "socket", {
  place: () => ({ round: place().round }),
  isHere: ({ round }) => round === place().round,
});

const connection = new Connection(url, {
  version: () => view?.version ?? 0,
  frame(frame) {
    if (frame.type === "presence") showPresence(frame.connected ? "here" : "away");
    else if (frame.type === "limit") showProblem(frame.message);
    else if (frame.version > (view?.version ?? 0)) show(frame);
  },
  synced(wasDown) {
    if (wasDown) showProblem();
    pending.delivered = [];
    showOwnSide();
    showConnected();
    drawUnanswered();
    sayItIsSeen();
    sendWhatIsOwed();
    send(url);
  },
  down(failures) {
    showPresence("retrying");
    if (!view && failures >= 2 && navigator.onLine) showProblem(words.noSocket);
  },
  unseated() {
    need("#stage").classList.add("unseated");
    need("#extras").hidden = need("#presence").hidden = true;
    // With no turn to come, a refused guess is named as not played, and not put back to be mended.
    state().phase = "idle";
    showTurn(false);
    showProblem(words.noSeat);
    send(url);
  },
});

sendWith(url, async ({ move }) => {
  if (connection.isFinished) return { refusal: { code: "no_seat", message: words.noSeat ?? "" } };
  await connection.opening;
  const answer = await connection.ask(move);
  return answer && answerIn(answer);
});

/** @param {View} next */
function show(next) {
  view = next;
  if (view.html) draw(view, view.html);
  else drawUnanswered();
  showOwnSide();
  showTurn(view.owes === "guess" || view.owes === "commit");
  sayItIsSeen();
  writeHandover(view);
  need("#extras").hidden = view.ended && !view.owes;
  if (!view.commitment && !view.ended && !canStore()) showProblem(words.noStorage);
  sendWhatIsOwed();
}

/** @type {(shown: View, html: string) => void} */
function draw(shown, html) {
  drawn = shown;
  swapTable(html);
  settle();
}

/** A view that awaits a reply brings no table. Without the secret no reply will follow, so ask. */
async function drawUnanswered() {
  const asked = view;
  if (!asked || asked === drawn || owed(asked)) return;
  const page = await request(url);
  const isWanted = asked === view && asked !== drawn && !connection.isFinished;
  if (!isWanted || !page || !parse(page.text).querySelector("#table")) return;
  draw(asked, page.text);
  showOwnSide();
}

/** A page that is in view needs no push about what it shows. */
function sayItIsSeen() {
  if (!view || document.hidden) return;
  if (isSubscribed()) connection.ask({ type: "seen", version: view.version });
  if (document.hasFocus()) clearNotifications();
}

/** What only this device knows: its secret, and the moves that it has not yet got through. */
function showOwnSide() {
  pending.show();
  showLocalTimes();
  const secret = (view?.commitment ? find(view.commitment) : chosenFor(place()))?.secret;
  need("#locked").hidden = !(secret && state().phase === "secret");
  if (view) {
    const isOver = view.confirmed || view.outcome === "lost" || (view.ended && !view.owes);
    const isNeeded = state().phase !== "idle" || Boolean(view.owes);
    need("#lost").hidden = Boolean(secret || !view.commitment || isOver || !isNeeded);
  }
  for (const code of all("[data-own-secret]")) {
    entry.draw(code, secret ?? "");
    const spoken = code.getAttribute("aria-label") || "?";
    code.setAttribute("aria-label", `${words.ownSecret}: ${spoken}`);
  }
}

/**
 * Only the entry that matches the server's commitment is used, so a second tab cannot cause a lie.
 * @param {View} view
 */
function owed({ owes, round, commitment, to_score: guess }) {
  const mine = find(commitment);
  if (owes === "reply" && mine && guess)
    return { type: owes, round, turn: guess.turn, ...score(mine.secret, guess.code) };
  if (owes === "reveal" && mine) return { type: owes, round, secret: mine.secret, salt: mine.salt };
  return null;
}

/** These need no outbox: the next view asks for them again. */
async function sendWhatIsOwed() {
  if (view?.owes === "commit") commit();
  const frame = view && owed(view);
  const text = JSON.stringify(frame);
  if (!frame || text === inFlight) return;
  inFlight = text;
  const answer = await connection.ask(frame);
  if (inFlight === text) inFlight = "";
  // A reply can lose a race with a quit, which is no news to the player.
  if (answer?.type === "refused" && frame.type !== "reply") showProblem(answer.message);
}

/** A secret may have been chosen in another tab, or have come with a private link. */
function commit() {
  const chosen = chosenFor(place());
  if (chosen && !pending.has("commit"))
    pending.add({ type: "commit", commitment: chosen.commitment });
}

/**
 * The server never sees a secret, so it is checked here.
 * @param {string} secret
 */
async function choose(secret) {
  const problem = problemWith(secret);
  if (problem) return refuseEntry(problem);
  if (isChoosing) return;
  isChoosing = true;
  const kept = chosenFor(place()) ?? (await keep({ ...place(), secret, salt: newSalt() }));
  isChoosing = false;
  if (!kept) return refuseEntry(words.noStorage ?? "");
  entry.value = "";
  commit();
  showOwnSide();
}

entry.addEventListener("entry-submit", () => {
  const last = myRows().at(-1);
  if (state().phase === "secret") choose(entry.value);
  else if (last?.bulls === undefined && last?.guess === entry.value) entry.clear();
  else if (pending.has("guess")) showOnItsWay();
  else if (state().phase === "guess") pending.guess();
  else showProblem(word({ code: "out_of_turn", values: {} }));
});

onClick("[data-action]", async (button) => {
  const [type, { round }] = [button.dataset.action ?? "", place()];
  if (pending.moves.at(-1)?.type === type || !(await confirmed(button))) return;
  showProblem();
  if (round === place().round) pending.add({ type });
});

onClick("[data-handover]", () => {
  if (!view) return showProblem(document.body.dataset.failed);
  need("#handover").hidden = false;
  writeHandover(view);
  need("#handover").focus();
});

onChange((item, answer) => {
  // Another tab's socket took it, and this one may not have had the view that shows it.
  if (item?.url === url && answer?.isFromOtherTab && !answer.refusal) {
    pending.delivered.push(item.move);
    connection.wake();
  }
  showOwnSide();
});
forgetOld();
copyForWorker();
settle();
showOwnSide();
