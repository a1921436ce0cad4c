// Print gives what the form asks for. If that is not the sheet on the screen, it is drawn first.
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
  history.replaceState(null, "", location.pathname + location.search); // A reload does not print.
  window.addEventListener("load", () => print());
}
