// Plays a seat: shows each view, then sends whatever that view says is still owed.
import { confirmed } from "../board/confirm.js";
import { Notes } from "../board/notes.js";
import { restore, settle, state } from "../board/table.js";
import { all, need, onClick, say } from "../site/dom.js";
import { codeEntry } from "../site/entry.js";
import { load, save } from "../site/storage.js";
import { showConnected, showPresence, showTurn } from "./attention.js";
import { writeHandover } from "./handover.js";
import { Line } from "../site/connection.js";
import { canStore, chosenFor, find, forgetOld, keep, newSalt, score } from "./secrets.js";

/**
 * @typedef {import("./secrets.js").Place & {
 *   version: number, ended: boolean, commitment: string | null, owes: string | null, turn: number,
 *   to_score: {turn: number, code: string} | null, confirmed: boolean, html: string | null }} View
 * @typedef {{type: "guess", round: number, turn: number, code: string}} Guess
 */

const words = need("#words").dataset;
const entry = codeEntry();
const notes = new Notes(saveNotes);
const guessKey = `guess:${location.pathname}`;

/** @type {View | null} */
let view = null;
/** @type {Guess | null} */
let unconfirmed = load("sessionStorage", guessKey);
let inFlight = "";

const line = new Line(`${location.pathname}socket`, {
  version: () => view?.version ?? 0,
  frame(frame) {
    if (frame.type === "presence") showPresence(frame.connected ? "here" : "away");
    else if (frame.type === "limit") say(frame.message, true);
    else if (frame.version > (view?.version ?? 0)) show(frame);
  },
  synced() {
    showConnected();
    pay();
    saveNotes();
  },
  down(failures) {
    showPresence("retrying");
    if (!view && failures >= 2) say(words.noSocket, true);
  },
  unseated() {
    need("#stage").classList.add("unseated");
    need("#extras").hidden = need("#presence").hidden = true;
    say(words.noSeat, true);
  },
});

/** @param {View} next */
function show(next) {
  view = next;
  if (view.html) {
    htmx.swap("#table", view.html, { swapStyle: "outerHTML" });
    settle(notes);
  }
  showOwnSecret(view);
  showTurn(view.owes === "guess" || view.owes === "commit");
  writeHandover(view);
  need("#extras").hidden = view.ended;
  if (!view.commitment && !view.ended && !canStore()) say(words.noStorage, true);
  pay();
}

/** @param {View} view */
function showOwnSecret({ commitment, ended, confirmed: isSettled, owes }) {
  const secret = find(commitment)?.secret;
  const isNeeded = state().phase !== "idle" || owes === "reveal";
  need("#lost").hidden = Boolean(secret || !commitment || ended || isSettled || !isNeeded);
  for (const code of all("#table [data-own-secret]")) {
    code.replaceChildren();
    code.ariaLabel = `${words.ownSecret}: ${[...(secret ?? "?")].join(", ")}`;
    for (const symbol of secret ?? "") {
      const peg = code.appendChild(document.createElement("span"));
      peg.className = "peg";
      peg.textContent = symbol;
      peg.dataset.colour = need(`[data-key="${symbol}"]`).dataset.colour;
    }
  }
}

/**
 * Only the entry that matches the server's commitment is used, so a second tab cannot cause a lie.
 * @param {View} view
 */
function owed(view) {
  const { owes, round, turn, to_score: guess } = view;
  const mine = find(view.commitment);
  const chosen = owes === "commit" && chosenFor(view);
  if (chosen) return { type: owes, round, commitment: chosen.commitment };
  if (owes === "reply" && mine && guess)
    return { type: owes, round, turn: guess.turn, ...score(mine.secret, guess.code) };
  if (owes === "reveal" && mine) return { type: owes, round, secret: mine.secret, salt: mine.salt };
  if (owes === "guess" && unconfirmed?.round === round && unconfirmed.turn === turn)
    return unconfirmed;
  return null;
}

async function pay() {
  const frame = view && owed(view);
  const text = JSON.stringify(frame);
  if (!frame || text === inFlight) return;
  inFlight = text;
  const answer = await line.ask(frame);
  if (inFlight === text) inFlight = "";
  if (!answer) return;
  if (frame === unconfirmed) {
    if (answer.type === "refused") restore(unconfirmed.code);
    remember(null);
  }
  // A reply can lose a race with a quit, which is no news to the player.
  if (answer.type === "refused" && frame.type !== "reply") say(answer.message, true);
}

/** @param {Guess | null} guess */
function remember(guess) {
  unconfirmed = guess;
  save("sessionStorage", guessKey, guess);
}

function saveNotes() {
  return notes.flush(async (marks) =>
    Boolean(await line.ask({ type: "mark", round: view?.round, marks })),
  );
}

/**
 * The server never sees a secret, so it is checked here.
 * @param {View} view
 * @param {string} secret
 * @returns {Promise<string | undefined>} what is wrong with it
 */
async function choose({ match, round, seat }, secret) {
  if (secret.length < entry.length) return words.short;
  if (!entry.repeats && new Set(secret).size < secret.length) return words.repeated;
  if (chosenFor({ match, round, seat })) return; // A double tap, or another tab was first.
  if (!(await keep({ match, round, seat, secret, salt: newSalt() }))) return words.noStorage;
}

entry.addEventListener("entry-submit", async () => {
  const code = entry.value;
  if (!view) return say(need("#presence").textContent ?? "", true);
  if (view.owes === "commit") {
    const problem = await choose(view, code);
    if (problem) {
      entry.shake();
      return say(problem, true);
    }
  } else if (view.owes !== "guess" || owed(view)) {
    return code && say(words.notYourTurn, true);
  } else {
    entry.value = "";
    remember({ type: "guess", round: view.round, turn: view.turn, code });
  }
  if (!line.isOpen) say(words.queued);
  pay();
});

onClick("[data-action]", async (button) => {
  const round = view?.round;
  if (!(await confirmed(button))) return;
  const answer = round && (await line.ask({ type: button.dataset.action, round }));
  if (!answer) say(document.body.dataset.failed, true);
  else if (answer.type === "refused") say(answer.message, true);
});

onClick("[data-handover]", () => {
  if (!view) return say(document.body.dataset.failed, true);
  need("#handover").hidden = false;
  writeHandover(view);
  need("#handover").focus();
});

forgetOld();
settle(notes);
