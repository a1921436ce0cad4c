// The form in which a guess and its reply are entered.
import { all, need, onClick, say } from "../site/dom.js";
import { codeEntry } from "../site/entry.js";

/** @typedef {{guess: string, bulls: string, cows: string, edit: string}} Typed */

const COUNTS = ["bulls", "cows"];
let countsTyped = 0;

/** @param {string} name */
const choices = (name) => /** @type {HTMLInputElement[]} */ (all(`#entry [name=${name}]`));

/** @param {string} name */
const count = (name) => choices(name).find((choice) => choice.checked)?.value ?? "";

/**
 * @param {string} name
 * @param {string} value
 */
function setCount(name, value) {
  for (const choice of choices(name))
    choice.checked = choice.value === value && !choice.parentElement?.hidden;
}

/** @returns {Typed} */
export function read() {
  const edit = choices("edit")[0].value;
  return { guess: codeEntry().value, bulls: count("bulls"), cows: count("cows"), edit };
}

/**
 * Fills the form. An omitted field is cleared, and so is any symbol or count that the current rules
 * do not offer.
 * @param {Partial<Typed>} typed
 */
export function write({ guess = "", bulls = "", cows = "", edit = "" }) {
  const entry = codeEntry();
  entry.value = [...guess]
    .filter((s) => entry.symbols.includes(s))
    .join("")
    .slice(0, entry.length);
  setCount("bulls", bulls);
  setCount("cows", cows);
  countsTyped = 0;
  choices("edit")[0].value = edit;
  need("#entry").classList.toggle("is-editing", Boolean(edit));
  for (const [index, line] of all(".line").entries()) {
    line.classList.toggle("is-edited", String(index + 1) === edit);
  }
  document.dispatchEvent(new CustomEvent("entry-written"));
}

/** @param {{symbols: number, length: number}} shape */
export function reshape(shape) {
  codeEntry().reshape(shape);
  for (const choice of COUNTS.flatMap(choices)) {
    const isTooMany = Number(choice.value) > shape.length;
    choice.parentElement?.toggleAttribute("hidden", isTooMany);
    choice.checked &&= !isTooMany;
  }
}

/** @param {Partial<Typed>} typed */
function offer(typed) {
  write(typed);
  codeEntry().focus();
  need("#entry").scrollIntoView({ block: "nearest" });
  say("");
}

onClick("[data-use]", ({ dataset }) => offer({ guess: dataset.use }));

onClick("button[data-edit]", (button) => {
  const line = /** @type {HTMLElement} */ (button.closest(".line"));
  const [guess, bulls, cows] = (line.dataset.row ?? "").replace("x", "").split(".");
  offer({ guess, bulls, cows, edit: String(all(".line").indexOf(line) + 1) });
});

document.addEventListener("reset", () => write({}));

// Digits typed after a full guess are its reply: bulls, then cows. Backspace takes them back.
document.addEventListener("entry-overflow", ({ detail }) => {
  const name = COUNTS.find((each) => !count(each)) ?? COUNTS[countsTyped % 2];
  setCount(name, detail);
  countsTyped = COUNTS.indexOf(name) + 1;
});

document.addEventListener("entry-erase", (event) => {
  if (!countsTyped) return;
  event.preventDefault();
  countsTyped -= 1;
  setCount(COUNTS[countsTyped], "");
});
