// The two lines by the keypad: one for problems and news, and one for the state of sending. Each
// shows a sentence only for as long as that sentence is true.
import { need, say } from "../site/dom.js";
import { codeEntry } from "../site/entry.js";
import { whyUnreached } from "../site/http.js";
import { outlivesThePage, takeRefusal, trouble, waiting } from "../site/outbox.js";

// "Sending" is shown only if the answer takes longer than this many milliseconds.
const SLOW = 700;
const words = need("#sending").dataset;
let problem = "";
let news = "";
let doubt = "";
let slowTimer = 0;

const show = () => say(problem || `${news} ${doubt}`.trim(), Boolean(problem));

/** @param {string} sentence what the table itself has to say, such as the Hint's count */
export function showNews(sentence) {
  news = sentence;
  if (!problem) show();
}

/** @param {string} sentence what the Hint finds wrong with the player's marks */
export function showDoubt(sentence) {
  doubt = sentence;
  if (!problem) show();
}

/** @param {string} [sentence] shown until the entry or the game changes */
export function showProblem(sentence = "") {
  if (!problem && !sentence) return;
  problem = sentence;
  show();
}

export const showOnItsWay = () => showProblem(words.onItsWay);

/** @param {string} sentence why the entry cannot be played */
export function refuseEntry(sentence) {
  showProblem(sentence);
  codeEntry().shake();
}

/**
 * Says why the server refused a move, and puts the refused guess back in the entry row to be
 * corrected.
 * @param {string} url
 */
export function showRefusal(url) {
  const refusal = document.hidden ? null : takeRefusal(url);
  if (!refusal) return;
  const entry = codeEntry();
  const isGuessing = ["guess", "wait"].includes(need("#table").dataset.phase ?? "");
  const isPutBack = refusal.codes.length > 0 && isGuessing && entry.isEmpty;
  if (isPutBack) entry.value = refusal.codes[0];
  const others = refusal.codes.slice(isPutBack ? 1 : 0);
  refuseEntry(
    [refusal.message, ...(others.length ? [words.notPlayed, others.join(", ")] : [])].join(" "),
  );
}

/**
 * @param {string} url
 * @param {"move" | "review" | "nothing"} [awaited] what the player lacks until the server answers
 */
export function showSending(url, awaited = "move") {
  const [line, reason] = [need("#sending"), trouble(url)];
  /** @param {string | undefined} sentence */
  const write = (sentence = "") => {
    if (line.textContent !== sentence) line.textContent = sentence;
    need("#stage").classList.toggle("slow", Boolean(sentence));
  };
  const isWaiting = waiting(url).length > 0;
  if (isWaiting && reason === undefined && awaited !== "nothing") {
    if (line.textContent) write(words.sending);
    slowTimer ||= setTimeout(write, SLOW, words.sending);
    return;
  }
  clearTimeout(slowTimer);
  slowTimer = 0;
  const outlook = { move: words.later, review: words.forReview, nothing: words.solo }[awaited];
  const unreached = `${whyUnreached()} ${outlivesThePage() ? outlook : words.unsaved}`;
  write(isWaiting && reason !== undefined ? reason || unreached : "");
}

document.addEventListener("entry-change", () => showProblem());
