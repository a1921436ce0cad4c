// The rules and colours of the player's own box, which the device remembers.
import { need, onClick, say } from "../site/dom.js";
import { load, save } from "../site/storage.js";
import { Address } from "./address.js";
import { address, go } from "./position.js";
import { showRules } from "./show.js";

const KEY = "solver";
/** Rows that some rules had no room for. They return with rules that have. */
let putAway = { rows: /** @type {string[]} */ ([]), at: address };

/** @param {Address} next */
export function choose(next) {
  save("localStorage", KEY, next.withRows([]).url);
  go(next);
}

/** @param {Record<string, string>} changes */
function changeRules(changes) {
  const next = address.with(changes);
  const isUntouched = !address.rows.length && address.hasRulesOf(putAway.at);
  const rows = isUntouched ? putAway.rows : address.rows;
  const fits = next.takes(rows);
  const areLost = !fits && address.rows.length > 0;
  choose(next.withRows(fits ? rows : []));
  putAway = { rows: fits ? [] : rows, at: next };
  if (areLost) say(need("#solver").dataset.newGame);
}

/**
 * A blank is one more colour, the last.
 * @param {boolean} isWanted
 */
function setBlank(isWanted) {
  const { symbols } = address.shape;
  const count = isWanted ? Math.min(symbols + 1, 10) : Math.max(symbols - 1, 2);
  const last = `c${(isWanted ? count : symbols) % 10}`;
  const earlier = [...address.params].filter(([, value]) => value === "blank");
  const cleared = Object.fromEntries(earlier.map(([name]) => [name, ""]));
  changeRules({ ...cleared, symbols: String(count), [last]: isWanted ? "blank" : "" });
}

document.addEventListener("change", ({ target }) => {
  if (!(target instanceof HTMLElement) || !target.closest("#setup")) return;
  const { id, name, value, type, checked, dataset } = /** @type {HTMLInputElement} */ (target);
  const isOff = type === "checkbox" ? !checked : value === dataset.usual;
  // What is typed next is a guess. Left to the select, a digit would change the rules again.
  dataset.chosen = "";
  target.onblur = () => delete dataset.chosen;
  if (id === "blank") setBlank(checked);
  else changeRules({ [name]: isOff ? (dataset.off ?? "") : value });
});

/** @param {Address} quick */
export function chooseQuick(quick) {
  if (address.hasRulesOf(quick)) return;
  // From rules that are impossible, it is the way back to the game in hand.
  if (document.querySelector(".broken")) changeRules(quick.rules);
  else choose(address.with({ ...quick.rules, rows: "" }));
}

onClick("#restart", () => save("localStorage", KEY, null));

const remembered = load("localStorage", KEY);
if (!location.search && typeof remembered === "string" && remembered !== address.url) {
  // htmx starts at this event.
  document.addEventListener("DOMContentLoaded", () => go(new Address(remembered), "replaceState"));
}
showRules(address);
