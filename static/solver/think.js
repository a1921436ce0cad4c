// The player replies to the solver's guess by choosing the bulls, then tapping the cows, which
// sends the reply. Only the numbers of cows that are possible with those bulls are enabled.
import { all, need } from "../site/dom.js";
import "./reasoning.js";

const bulls = /** @type {HTMLInputElement[]} */ (all("#reply [name=bulls]"));
const cows = /** @type {HTMLButtonElement[]} */ (all("#reply [name=cows]"));
const places = bulls.length - 1;
const chosen = () => bulls.findIndex((choice) => choice.checked);

function offerCows() {
  for (const [count, button] of cows.entries()) {
    // If every other place is a bull, the last symbol has no other place to belong in.
    const isLoneCow = chosen() === places - 1 && count === 1;
    button.disabled = chosen() < 0 || chosen() + count > places || isLoneCow;
  }
}

/** @param {number} count */
function chooseBulls(count) {
  for (const [each, choice] of bulls.entries()) choice.checked = each === count;
  offerCows();
}

/** @param {KeyboardEvent} event */
function onKey({ key, code, ctrlKey, metaKey, altKey, repeat }) {
  if (ctrlKey || metaKey || altKey || repeat) return;
  if (key === "Backspace") chooseBulls(-1);
  // An input method may send a full-width digit, or send "Process" with only the physical key.
  const digit = key === "Process" ? code.replace(/^(Digit|Numpad)/, "") : key.normalize("NFKC");
  if (!/^\d$/.test(digit)) return;
  if (chosen() < 0) chooseBulls(Number(digit));
  else cows[Number(digit)]?.click();
}

if (bulls.length) {
  offerCows();
  need("#reply").addEventListener("change", offerCows);
  // Enter on a radio button would submit the first cows button, which the player did not choose.
  for (const choice of bulls) choice.onkeydown = ({ key }) => key !== "Enter";
  need("#found").onclick = () => {
    chooseBulls(places);
    cows[0].click();
  };
  document.addEventListener("keydown", onKey);
}
