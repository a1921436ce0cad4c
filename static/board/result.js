// The card of a finished game: a celebration for a win, and a line from the review.
import { all, need, sample } from "../site/dom.js";
import { waiting } from "../site/outbox.js";
import { soundWin } from "./feedback.js";
import { countFinished } from "./preferences.js";

const CONFETTI = 28;
let wasOver = false;

/** @param {boolean} isOld whether the board has only just been opened, so any result is old */
export function showResult(isOld) {
  const [card] = all("#table [data-result]");
  if (card && !wasOver && !isOld) {
    countFinished(need("#table").dataset.boardId ?? "");
    // On a shared device, Player 1's loss is someone else's win.
    const wins = "passes" in need("#table").dataset ? ["won", "lost"] : ["won"];
    if (wins.includes(card.dataset.result ?? "")) celebrate();
  }
  wasOver = Boolean(card);
  askForBrief();
}

function celebrate() {
  soundWin();
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  const burst = Object.assign(document.createElement("div"), { className: "confetti" });
  for (let count = 0; count < CONFETTI; count += 1) {
    const piece = burst.appendChild(document.createElement("i"));
    for (const name of ["--across", "--up"]) piece.style.setProperty(name, String(Math.random()));
  }
  document.body.append(burst);
  setTimeout(() => burst.remove(), 1600);
}

/** Fetches the review's one-line summary, once the server has every move of the game. */
function askForBrief() {
  const [line] = all("#brief-line:empty");
  if (!line || waiting(need("#stage").dataset.url).length) return;
  // htmx never starts if its script is added while the page is still loading.
  if (document.readyState !== "complete") return window.addEventListener("load", askForBrief);
  if (!("htmx" in window)) return loadHtmx();
  htmx.process(line);
  htmx.trigger(line, "game-stored");
}

/** A game needs htmx only once it is over, so the script is not loaded until then. */
function loadHtmx() {
  if (all("#loading-htmx").length) return;
  const script = Object.assign(sample("#htmx-script", "script"), { id: "loading-htmx" });
  script.onload = askForBrief;
  script.onerror = () => script.remove();
  document.head.append(script);
}
