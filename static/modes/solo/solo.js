// Solo does not wait for the server. The device holds the game and scores each guess, and the
// outbox sends the server a copy afterwards.
import { confirmed } from "../../board/confirm.js";
import { writeMarks } from "../../board/marks.js";
import { refuseEntry, showProblem, showRefusal, showSending } from "../../board/messages.js";
import { onNote } from "../../board/notes.js";
import { problemWith } from "../../board/setup.js";
import { showLatestRow } from "../../board/table.js";
import { hasChangedHands, soloGames } from "../../site/account.js";
import { all, embedded, need, onClick } from "../../site/dom.js";
import { codeEntry } from "../../site/entry.js";
import { inPageLanguage, jsonIn, request } from "../../site/http.js";
import { add, isPageBehind, onChange, waiting } from "../../site/outbox.js";
import { draw } from "./draw.js";
import { endingOf, hinted, isUntouched, marked, newGame, rowsOf, secretOf } from "./game.js";
import { fitToAddress } from "./stand-in.js";

/** @typedef {import("./game.js").Game} Game */

const isStandIn = !all("#stored").length;
const lastPlayed = soloGames.get("last") ?? "";
const notice = isStandIn ? fitToAddress(lastPlayed) : "";
const url = need("#stage").dataset.url ?? "";
let blank = newGame();
let wantsReview = false;
/** The id of the game that the address asks for. It is cleared once the server has answered. */
let asked = new URLSearchParams(location.search).get("game");

/**
 * The current game. It is read from storage each time, since another tab may have played.
 * @returns {Game}
 */
const current = () => soloGames.get(url) ?? blank;

/** @param {string} id */
const unsent = (id) => waiting(url).find(({ move }) => move.board === id);

function show() {
  draw(current());
  showSending(url, wantsReview ? "review" : "nothing");
  showRefusal(url);
}

/**
 * @param {Game} game
 * @param {string} [ended]
 */
function sync(game, ended = game.gaveUp ? "gave_up" : "") {
  const move = {
    type: "sync",
    board: game.id,
    code: secretOf(game),
    guesses: game.guesses.join(","),
    marks: writeMarks(game.unsaved ?? {}),
    hints: game.hints,
    hinted_turn: game.hintedTurn,
    ended,
  };
  add(url, "post", move, unsent(game.id));
}

/** @param {(game: Game) => Game} change */
function play(change) {
  if (endingOf(current())) return show();
  asked = null;
  const game = change(current());
  soloGames.set(url, game);
  soloGames.set("last", url);
  sync(game);
}

/** Starts a new game. Leaving an unfinished game that has a guess counts as giving up. */
function startAgain() {
  const game = current();
  soloGames.set(url, newGame(game.savedAt));
  wantsReview = false;
  if (endingOf(game) || isUntouched(game)) show();
  else sync(game, game.guesses.length ? "gave_up" : "dropped");
}

/**
 * Replaces the device's game with the server's, unless that would lose or undo anything.
 * @param {Game | null} stored
 */
function consider(stored) {
  const [game, isAskedFor] = [current(), asked === stored?.id];
  // Take the game's id out of the address, so that a reload does not bring that game back.
  if (asked) history.replaceState(null, "", inPageLanguage(url));
  asked = null;
  if (!stored || (unsent(game.id) && !isAskedFor) || unsent(stored.id)) return;
  const isIdle = isUntouched(game) || endingOf(game);
  const isWaiting = stored.id !== game.id && isIdle && !endingOf(stored) && stored.guesses.length;
  const isNewer = stored.savedAt > game.savedAt;
  if (isNewer || isWaiting || (isAskedFor && stored.id !== game.id)) soloGames.set(url, stored);
}

/** Fetches the server's copy of the game, because another device may have played on. */
async function refresh() {
  if (document.hidden) return;
  show();
  const { id } = current();
  const response = await request(`${inPageLanguage(url)}&game=${asked ?? id}`, {
    headers: { Accept: "application/json" },
  });
  if (hasChangedHands()) blank = newGame();
  const stored = jsonIn(response)?.game;
  if (stored !== undefined && id === current().id) consider(stored);
  show();
}

document.addEventListener("entry-submit", () => {
  const code = codeEntry().value;
  const problem = problemWith(code, rowsOf(current()));
  if (problem) return refuseEntry(problem);
  codeEntry().clear();
  showProblem();
  play((game) => ({ ...game, guesses: [...game.guesses, code] }));
  showLatestRow();
});

onNote((marks) => play((game) => marked(game, marks)));

onClick("[data-action]", async (button) => {
  const { id } = current();
  if (!(await confirmed(button)) || id !== current().id) return;
  showProblem();
  const { action } = button.dataset;
  if (action === "new") startAgain();
  else play(action === "hint" ? hinted : (game) => ({ ...game, gaveUp: true }));
});

// The server writes the review, so it must have the game first.
document.addEventListener("click", (event) => {
  const isReview = event.target instanceof Element && event.target.closest("[data-review]");
  if (!isReview || !unsent(current().id)) return;
  event.preventDefault();
  wantsReview = true;
  show();
});

onChange((item, answer) => {
  if (item?.url === url && answer?.json) {
    const [stored, game] = [answer.json.game, current()];
    if (stored && item.move.board === game.id && !unsent(game.id)) soloGames.set(url, stored);
    else if (game === blank) consider(stored);
    else if (stored && isUntouched(game)) soloGames.set(url, { ...game, savedAt: stored.savedAt });
  }
  if (answer?.refusal?.code === "signed_out") blank = newGame();
  show();
  if (wantsReview && !unsent(current().id)) all("[data-review]")[0]?.click();
});

window.addEventListener("storage", ({ key }) => key === soloGames.prefix + url && show());
window.addEventListener("online", refresh);
document.addEventListener("visibilitychange", refresh);

if (!location.search && lastPlayed !== url && lastPlayed && waiting(lastPlayed).length) {
  // The server does not yet know which setup was played last.
  location.replace(lastPlayed);
}
if (!isStandIn) consider(embedded("#stored").game);
show();
if (notice) showProblem(notice);
if (isStandIn || isPageBehind()) refresh();
