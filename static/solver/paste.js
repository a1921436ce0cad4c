// htmx sends a pasted game to be read, and shows the report. This puts its rows on the board.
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
let leftInEntry = false; // An unanswered guess from the last paste.

form.addEventListener("htmx:beforeRequest", () => {
  sentFrom = address;
  // The button that was pressed is about to go.
  if (report.contains(document.activeElement)) need("#paste summary").focus();
  report.replaceChildren(need("#solver").dataset.reading ?? "");
});

// If the rules were changed meanwhile, the text is read again under the new ones.
form.addEventListener("htmx:beforeOnLoad", (event) => {
  if (address.hasRulesOf(sentFrom)) return;
  event.preventDefault();
  htmx.ajax("post", address.url, { source: form, values: event.detail.requestConfig.formData });
});

// The pasted rows replace those on the board, but not those entered meanwhile.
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
