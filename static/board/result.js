// The card of a finished game: a celebration for a win, and a line from the review.
import { all, need } from "../site/dom.js";
import { parse, request } from "../site/http.js";
import { waiting } from "../site/outbox.js";
import { soundWin } from "./feedback.js";
import { countFinished } from "./preferences.js";

const CONFETTI = 28;
let wasOver = false;

/** @param {boolean} isOld whether the game was opened as it is, and did not end just now */
export function showResult(isOld) {
  const [card] = all("#table [data-result]");
  const [link] = card ? all("[data-review]", card) : [];
  if (card && !wasOver && !isOld) {
    countFinished(need("#table").dataset.boardId ?? "");
    // On a shared device, Player 1's loss is someone else's win.
    const wins = "passes" in need("#table").dataset ? ["won", "lost"] : ["won"];
    if (wins.includes(card.dataset.result ?? "")) celebrate();
  }
  wasOver = Boolean(card);
  if (link) fetchBrief(need("[data-brief]", card), link.getAttribute("href") ?? "");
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

/** @type {(line: HTMLElement, review: string) => Promise<void>} */
async function fetchBrief(line, review) {
  // The server must have the whole game first.
  if (line.dataset.brief || waiting(need("#stage").dataset.url).length) return;
  line.dataset.brief = "asked";
  const reply = await request(`${review}?brief`);
  if (reply?.status === 200) line.replaceChildren(...all("#brief", parse(reply.text)));
  else if (!reply) line.dataset.brief = "";
}
