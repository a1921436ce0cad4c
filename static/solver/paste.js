// Sends a pasted game to be read, and shows what was made of it.
import { all, need, onClick } from "../site/dom.js";
import { failure, parse, request } from "../site/http.js";
import { Address } from "./address.js";
import { headers } from "./asking.js";
import { write } from "./form.js";
import { address, go } from "./position.js";
import { choose } from "./setup.js";

let sent = 0;
let leftInEntry = false; // An unanswered guess from the last paste.

/**
 * The rows that it gives replace those on the board, but not those entered meanwhile.
 * @param {string} [notation]
 */
export async function paste(notation) {
  const [sentFrom, report, number] = [address, need("#report"), ++sent];
  const field = /** @type {HTMLTextAreaElement} */ (need("#text"));
  const body = new URLSearchParams([...address.params, ["text", field.value]]);
  if (notation) body.set("notation", notation);
  // The button that was pressed is about to go.
  if (report.contains(document.activeElement)) need("#paste summary").focus();
  report.replaceChildren(need("#solver").dataset.reading ?? "");
  const reply = await request(location.pathname, { method: "POST", headers, body });
  if (number !== sent) return;
  if (reply?.status !== 200 || !reply.text.includes('id="report"')) {
    return report.replaceChildren(failure(reply));
  }
  if (!address.hasRulesOf(sentFrom)) return paste(notation);
  const answer = parse(reply.text);
  const pasted = new Address(need("#position", answer).dataset.url || sentFrom.url);
  const { childNodes, dataset } = need("#report", answer);
  report.replaceChildren(...childNodes);
  const since = address.rows.filter((row) => !sentFrom.rows.includes(row));
  if (pasted.get("rows") !== sentFrom.get("rows")) go(address.withRows([...pasted.rows, ...since]));
  if (dataset.unanswered || leftInEntry) write({ guess: dataset.unanswered ?? "" });
  leftInEntry = Boolean(dataset.unanswered);
  report.scrollIntoView({ block: "nearest" });
}

onClick("[data-explain]", () => {
  for (const fold of all("#explain")) {
    fold.setAttribute("open", "");
    need("summary", fold).focus();
    fold.scrollIntoView({ block: "center" });
  }
});

onClick("[data-switch]", ({ dataset }) => {
  choose(new Address(dataset.switch));
  paste();
});
