// The "More" dialog: the other presets, and a form for a custom setup.
import { all, fill, grouped, need, onClick, openDialog } from "../site/dom.js";
import { queryFor, setupIn } from "./address.js";
import { countOf } from "./rules.js";
import { setup } from "./setup.js";

const form = /** @type {HTMLFormElement} */ (need("#custom"));
const field = (/** @type {string} */ name) =>
  /** @type {HTMLInputElement} */ (form.elements.namedItem(name));

/** The setup that the form describes, or null if that setup cannot be played. */
function chosen() {
  const query = new URLSearchParams();
  for (const name of ["symbols", "length", "style"]) query.set(name, field(name).value);
  for (const name of ["repeats", "leading_zero", "strict"]) {
    query.set(name, field(name).checked ? "1" : "0");
  }
  query.set("limit", field("limit").value);
  return field("limit").validity.valid ? setupIn(query) : null;
}

function explain() {
  const [next, output] = [chosen(), need("output", form)];
  const { count = "", tooFew = "", badLimit = "" } = output.dataset;
  const size = { length: field("length").value, symbols: field("symbols").value };
  const isTooFew = !field("repeats").checked && Number(size.length) > Number(size.symbols);
  const codes = next && grouped(countOf(next));
  output.textContent = fill(next ? count : isTooFew ? tooFew : badLimit, { ...size, codes });
  output.classList.toggle("problem", !next);
  need("#zero-first").hidden = size.symbols !== "10";
  for (const word of all("[data-in]", form)) word.hidden = word.dataset.in !== field("style").value;
}

onClick("[data-more]", () => {
  const { symbols, length, style, limit, repeats, leadingZero, strict } = setup;
  for (const [name, value] of Object.entries({ symbols, length, style, limit })) {
    field(name).value = String(value ?? "");
  }
  for (const [name, isOn] of Object.entries({ repeats, leading_zero: leadingZero, strict })) {
    field(name).checked = isOn;
  }
  explain();
  openDialog("#more");
});

form.addEventListener("input", explain);
form.addEventListener("submit", (event) => {
  event.preventDefault();
  const next = chosen();
  if (next) location.assign(`?${queryFor(next)}`);
  else need("output", form).focus();
});
