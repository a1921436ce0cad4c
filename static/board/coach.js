// The coach writes lines under the rows. It tells a newcomer what each reply means, and gives
// advice on the latest guess.
import { all, fill, need, onClick, spoken } from "../site/dom.js";
import { codeEntry } from "../site/entry.js";
import { jsonIn, request } from "../site/http.js";
import { isNewcomer, isOn, preferences } from "./preferences.js";
import { myAnsweredElements, myAnsweredRows, myRows } from "./rows.js";
import { ruledOutBy } from "./rules.js";
import { setup } from "./setup.js";

/** @typedef {Required<import("./rules.js").Row>} Row */

const words = /** @type {Record<string, string>} */ (need("#coach-words").dataset);
const STUCK_AT = 5;
const either = new Intl.ListFormat(document.documentElement.lang, { type: "disjunction" });

/** @type {(number: number, one: string, many: string) => string} */
const counted = (number, one, many) => (number > 1 ? fill(many, { number }) : number ? one : "");

/**
 * What a reply means, in words. Only the two counts are used, so nothing is given away.
 * @param {Row} row
 */
function explain({ guess, bulls, cows }) {
  if (bulls === guess.length) return "";
  if (!bulls && !cows) return words.none;
  if (cows === guess.length) return words.allCows;
  const ofCows = bulls ? [words.moreCow, words.moreCows] : [words.cow, words.cows];
  const parts = [counted(bulls, words.bull, words.bulls), counted(cows, ofCows[0], ofCows[1])];
  return [...parts, words.which].filter(Boolean).join(" ");
}

/**
 * A sentence about the earlier row that had already ruled out the last guess, or "" if none had.
 * @param {Row[]} rows
 */
function clash(rows) {
  const [earlier, { guess }] = [rows.slice(0, -1), rows[rows.length - 1]];
  const shared = (/** @type {Row} */ row) =>
    [...new Set(guess)].filter((s) => row.guess.includes(s));
  const empty = earlier.findIndex((row) => !row.bulls && !row.cows && shared(row).length) + 1;
  if (empty)
    return fill(words.out, {
      turn: empty,
      guess: earlier[empty - 1].guess,
      symbols: either.format(shared(earlier[empty - 1])),
    });
  const turn = ruledOutBy(earlier, guess);
  return turn ? fill(words.clash, { turn, guess: earlier[turn - 1].guess }) : "";
}

/** @type {{url: string, grade?: string, price?: string}} */
let verdict = { url: "" };

/**
 * Asks the server's judge whether the last guess was a mistake. Until the judge answers, and while
 * offline, no guess counts as a mistake.
 * @param {Row[]} rows
 */
function judged(rows) {
  const written = rows.map(({ guess, bulls, cows }) => `${guess}.${bulls}.${cows}`).join("_");
  const url = `${words.judge}?${need("#stage").dataset.url?.split("?")[1]}&rows=${written}`;
  if (verdict.url !== url && (rows.length > 1 || setup.repeats)) {
    verdict = { url };
    request(url).then((response) => {
      if (verdict.url !== url) return;
      verdict = { url, ...jsonIn(response) };
      const before = all("#table .advice")[0]?.textContent;
      teach();
      const advice = all("#table .advice")[0];
      if (advice && advice.textContent !== before) need("#coach-said").textContent = spoken(advice);
    });
  }
  const { grade, price } = verdict.url === url ? verdict : { grade: "", price: "" };
  const isPoor = grade === "loose" || grade === "wasted";
  if (isPoor) return { isPoor, advice: clash(rows) || fill(words.dear, { price }) };
  return { isPoor, advice: grade === "best" && clash(rows) ? words.probe : "" };
}

/**
 * A sentence that suggests the Notes or, later, the Hint. Each is suggested on one turn only.
 * @param {Row[]} rows
 * @param {boolean} isWasted
 */
function pointer(rows, isWasted) {
  const { boardId, hint } = need("#table").dataset;
  const [now, { bulls, cows }] = [`${boardId} ${rows.length}`, rows[rows.length - 1]];
  const hasNotes = all('[data-note]:is([data-mark="in"], [data-mark="out"])').length > 0;
  const helps = {
    notes: !hasNotes && (bulls + cows === 0 || rows.length >= 3),
    hint: !hint && ((isWasted && rows.length > 2) || rows.length >= STUCK_AT),
  };
  const shown = Object.keys(helps).find((tool) => preferences.get(`told ${tool}`) === now);
  const [tool] = Object.entries(helps).find(([t, is]) => is && !preferences.get(`told ${t}`)) ?? [];
  if (!shown && tool) preferences.set(`told ${tool}`, now);
  return words[shown ?? tool ?? ""] ?? "";
}

/** @type {(row: HTMLElement, kind: string, text: string) => HTMLElement | undefined} */
function write(row, kind, text) {
  const [line] = all(`.${kind}`, row);
  if ((line?.firstChild?.textContent ?? "") === text) return;
  line?.remove();
  if (!text) return;
  return row.appendChild(
    Object.assign(document.createElement("p"), { className: kind, textContent: text }),
  );
}

/** @type {(host: HTMLElement, meaning: string, advice: string) => void} */
function say(host, meaning, advice) {
  write(host, "meaning", meaning);
  const off = { type: "button", className: "coach-off", textContent: words.off };
  write(host, "advice", advice)?.append(" ", Object.assign(document.createElement("button"), off));
}

/** Hides the coach's lines one by one, until the latest row fits in the visible sheet. */
function giveWay() {
  const [[sheet], row] = [all("#sheet"), myAnsweredElements().at(-1)];
  if (!sheet || !row) return;
  for (const line of all(".meaning, .advice", sheet)) line.hidden = false;
  const host = all(".duel", sheet)[0] ?? row;
  const room = sheet.clientHeight - (all("header, .columns", sheet)[0]?.offsetHeight ?? 0);
  for (const line of [...all(".meaning", host), ...all(".advice", host)]) {
    const { bottom } = sheet.children[0].getBoundingClientRect();
    line.hidden = bottom - row.getBoundingClientRect().top > room + 1;
  }
}

// `giveWay` waits for the next frame, because hiding a line may itself resize the sheet.
const sheetSize = new ResizeObserver(() => requestAnimationFrame(giveWay));

export function teach() {
  const rows = myAnsweredRows();
  const isInPlay = ["guess", "wait", "study"].includes(need("#table").dataset.phase ?? "");
  const isActive = isOn("coach") && isInPlay && rows.length > 0;
  const meanings = rows.map((row) => (isActive && isNewcomer() ? explain(row) : ""));
  const isCoached = isActive && "coached" in need("#stage").dataset;
  const word = isCoached ? judged(rows) : null;
  const advice = word ? [word.advice, pointer(rows, word.isPoor)].filter(Boolean).join(" ") : "";
  // A duel has room only for the lines about the latest row. They go below both boards.
  const [duel] = all("#table .duel");
  const latest = meanings.at(-1) && fill(words.latest, { meaning: meanings.at(-1) });
  const awaitsReply = myRows().length > rows.length;
  if (duel && awaitsReply) say(duel, "", "");
  else if (duel) say(duel, latest ?? "", advice);
  for (const line of all(".duel > p")) line.dataset.announce = "";
  for (const [index, row] of duel ? [] : myAnsweredElements().entries()) {
    say(row, meanings[index], index === rows.length - 1 ? advice : "");
  }
  sheetSize.disconnect();
  for (const sheet of isActive ? all("#sheet") : []) sheetSize.observe(sheet);
  if (isActive) giveWay();
}

onClick(".coach-off", () => {
  preferences.set("coach", false);
  teach();
  codeEntry().focus();
});
