// Sends the guess in the entry row. The server's verdict then takes the place of the form.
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
