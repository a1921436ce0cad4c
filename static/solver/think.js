// Bulls are chosen, and a tap on the cows sends the reply. Only cows that can be are offered.
import { all, need } from "../site/dom.js";
import "./reasoning.js";

const bulls = /** @type {HTMLInputElement[]} */ (all("#reply [name=bulls]"));
const cows = /** @type {HTMLButtonElement[]} */ (all("#reply [name=cows]"));
const places = bulls.length - 1;
const chosen = () => bulls.findIndex((choice) => choice.checked);

function offerCows() {
  for (const [count, button] of cows.entries()) {
    const isLoneCow = chosen() === places - 1 && count === 1; // It has nowhere else to go.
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
  // An input method sends a full-width digit, or hides the key and leaves only its place.
  const digit = key === "Process" ? code.replace(/^(Digit|Numpad)/, "") : key.normalize("NFKC");
  if (!/^\d$/.test(digit)) return;
  if (chosen() < 0) chooseBulls(Number(digit));
  else cows[Number(digit)]?.click();
}

if (bulls.length) {
  offerCows();
  need("#reply").addEventListener("change", offerCows);
  // Enter on a radio button would send the first of the cows, which nobody chose.
  for (const choice of bulls) choice.onkeydown = ({ key }) => key !== "Enter";
  need("#found").onclick = () => {
    chooseBulls(places);
    cows[0].click();
  };
  document.addEventListener("keydown", onKey);
}
