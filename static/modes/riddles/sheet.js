// The Print button prints the sheet that the form describes. If the form has been changed, the new
// sheet is loaded first.
import { all, need, onClick } from "../../site/dom.js";

const THEN_PRINT = "#print";
const form = /** @type {HTMLFormElement} */ (need(".sheet-form"));

onClick("[data-print]", () => {
  if (!all("option:checked:not([selected])", form).length) return print();
  form.action = THEN_PRINT;
  form.submit();
  form.removeAttribute("action");
});

if (location.hash === THEN_PRINT) {
  // Remove the fragment, so that a reload does not print again.
  history.replaceState(null, "", location.pathname + location.search);
  window.addEventListener("load", () => print());
}
