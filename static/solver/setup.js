// The solver's settings: the rules and peg colours of the player's own set. The device remembers
// them.
import { need, onClick, say } from "../site/dom.js";
import { load, save } from "../site/storage.js";
import { Address } from "./address.js";
import { address, go } from "./position.js";
import { showRules } from "./show.js";

const KEY = "solver";
/** Rows that did not fit after a change of rules. They come back if later rules fit them. */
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
 * Allows or forbids a blank (an empty hole). A blank counts as one more colour, and comes last.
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
  // `data-chosen` sends the next typed digits to the entry row. Otherwise the focused select would
  // take them, and change the rules again.
  dataset.chosen = "";
  target.onblur = () => delete dataset.chosen;
  if (id === "blank") setBlank(checked);
  else changeRules({ [name]: isOff ? (dataset.off ?? "") : value });
});

/** @param {Address} quick */
export function chooseQuick(quick) {
  if (address.hasRulesOf(quick)) return;
  // If the current rules are impossible, a quick choice is the way back, so it keeps the rows.
  if (document.querySelector(".broken")) changeRules(quick.rules);
  else choose(address.with({ ...quick.rules, rows: "" }));
}

onClick("#restart", () => save("localStorage", KEY, null));

const remembered = load("localStorage", KEY);
if (!location.search && typeof remembered === "string" && remembered !== address.url) {
  // htmx cannot send a request until it has started, which it does at this event.
  document.addEventListener("DOMContentLoaded", () => go(new Address(remembered), "replaceState"));
}
showRules(address);
