// Plays one seat of an online match. The player's own moves go through the outbox. Replies and
// reveals are sent automatically, whenever a view from the server says that the seat owes one.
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

/**
 * The match, round and seat. They are read from the table, so are known before the socket opens.
 */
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
    // No turn will follow. In the idle phase, a refused guess is listed as not played, and is not
    // put back in the entry row.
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

/**
 * A view has no table while this seat owes a reply. Normally the reply goes at once, and the next
 * view brings the table. A device without the secret cannot reply, so it fetches the table here.
 */
async function drawUnanswered() {
  const asked = view;
  if (!asked || asked === drawn || owed(asked)) return;
  const page = await request(url);
  const isWanted = asked === view && asked !== drawn && !connection.isFinished;
  if (!isWanted || !page || !parse(page.text).querySelector("#table")) return;
  draw(asked, page.text);
  showOwnSide();
}

/** Tells the server that the player has seen this view, so that no push is sent about it. */
function sayItIsSeen() {
  if (!view || document.hidden) return;
  if (isSubscribed()) connection.ask({ type: "seen", version: view.version });
  if (document.hasFocus()) clearNotifications();
}

/** Shows what only this device knows: the seat's secret, and the moves that are still pending. */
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
 * The reply or reveal that the seat owes, or null. The secret is looked up by the commitment that
 * the server holds, so a different secret chosen in another tab cannot cause a false reply.
 * @param {View} view
 */
function owed({ owes, round, commitment, to_score: guess }) {
  const mine = find(commitment);
  if (owes === "reply" && mine && guess)
    return { type: owes, round, turn: guess.turn, ...score(mine.secret, guess.code) };
  if (owes === "reveal" && mine) return { type: owes, round, secret: mine.secret, salt: mine.salt };
  return null;
}

/**
 * Sends what the seat owes. Replies and reveals need no outbox: if one is lost, the next view asks
 * for it again.
 */
async function sendWhatIsOwed() {
  if (view?.owes === "commit") commit();
  const frame = view && owed(view);
  const text = JSON.stringify(frame);
  if (!frame || text === inFlight) return;
  inFlight = text;
  const answer = await connection.ask(frame);
  if (inFlight === text) inFlight = "";
  // A reply is refused if a quit gets there first. The player need not be told about that.
  if (answer?.type === "refused" && frame.type !== "reply") showProblem(answer.message);
}

/** Commits to this round's saved secret, which may be from another tab or a private link. */
function commit() {
  const chosen = chosenFor(place());
  if (chosen && !pending.has("commit"))
    pending.add({ type: "commit", commitment: chosen.commitment });
}

/**
 * Checks and saves the player's secret. The check is made here because the server sees only a
 * commitment until the reveal.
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
  // Another tab sent the move, and this tab may not yet have a view that includes it.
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
