// Sends what is in the entry row. The answer takes the form's place.
import { need, onClick } from "../../site/dom.js";
import { codeEntry } from "../../site/entry.js";

const form = need("#asking");
const isAnswered = () => "right" in need("#answer").dataset;

form.addEventListener("htmx:configRequest", ({ detail }) => {
  detail.parameters.guess = codeEntry().value;
});
document.addEventListener("entry-submit", () => htmx.trigger(form, "submit"));
document.addEventListener("entry-change", () => isAnswered() || need("#answer").replaceChildren());
document.addEventListener("htmx:afterSwap", () => {
  form.hidden = isAnswered();
  if (isAnswered()) need("#answer h2").focus();
  else codeEntry().shake();
});
onClick("[data-use]", ({ dataset }) => isAnswered() || codeEntry().offer(dataset.use ?? ""));
