// htmx sends a pasted game to the server to be read, and shows the server's report. This module
// then puts the rows that were read on the board.
import { all, need, onClick } from "../site/dom.js";
import { parse } from "../site/http.js";
import { Address } from "./address.js";
import { setQuotes } from "./doubts.js";
import { write } from "./form.js";
import { address, go } from "./position.js";
import { choose } from "./setup.js";
import { showConclusions } from "./show.js";

const [form, report] = [need("#paste form"), need("#report")];
let sentFrom = address;
let leftInEntry = false; // Whether the last paste left an unanswered guess in the entry row.

form.addEventListener("htmx:beforeRequest", () => {
  sentFrom = address;
  // The focused button is about to be removed with the old report.
  if (report.contains(document.activeElement)) need("#paste summary").focus();
  report.replaceChildren(need("#solver").dataset.reading ?? "");
});

// If the rules changed during the request, the text is read again under the new rules.
form.addEventListener("htmx:beforeOnLoad", (event) => {
  if (address.hasRulesOf(sentFrom)) return;
  event.preventDefault();
  htmx.ajax("post", address.url, { source: form, values: event.detail.requestConfig.formData });
});

// The pasted rows replace the board's rows. Rows that were entered during the request are kept.
form.addEventListener("htmx:afterRequest", ({ detail }) => {
  if (!detail.successful) return;
  const answer = need("#report", parse(detail.xhr.response));
  const { url, unanswered, wasRead } = answer.dataset;
  const pasted = new Address(url || sentFrom.url);
  const since = address.rows.filter((row) => !sentFrom.rows.includes(row));
  if (wasRead) {
    setQuotes(JSON.parse(answer.dataset.quoted ?? "{}"));
    go(address.with(pasted.changesFrom(sentFrom)).withRows([...pasted.rows, ...since]));
  }
  showConclusions(address);
  if (unanswered || leftInEntry) write({ guess: unanswered });
  leftInEntry = Boolean(unanswered);
  report.scrollIntoView({ block: "nearest" });
});

onClick("[data-explain]", () => {
  for (const fold of all("#explain")) {
    fold.setAttribute("open", "");
    need("summary", fold).focus();
    fold.scrollIntoView({ block: "center" });
  }
});

onClick("[data-switch]", ({ dataset }) => {
  choose(new Address(dataset.switch));
  htmx.trigger(form, "submit");
});
