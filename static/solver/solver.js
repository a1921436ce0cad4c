import { all, announce, need, onClick, say, spoken } from "../site/dom.js";
import { codeEntry } from "../site/entry.js";
import { failure } from "../site/http.js";

const form = () => /** @type {HTMLFormElement} */ (need("#entry"));

/** @param {string} name */
const field = (name) => /** @type {HTMLInputElement} */ (form().elements.namedItem(name));

/** @param {string} row its number, or nothing to go back to adding */
function edit(row) {
  field("edit").value = row;
  form().classList.toggle("is-editing", Boolean(row));
  for (const [index, line] of all(".line").entries()) {
    line.classList.toggle("is-edited", String(index + 1) === row);
  }
}

/** @param {string} guess */
function fill(guess) {
  codeEntry().value = guess;
  codeEntry().focus();
  form().scrollIntoView({ block: "nearest" });
  say("");
}

onClick("[data-use]", ({ dataset }) => {
  form().reset();
  fill(dataset.use ?? "");
});

onClick("[data-edit]", (button) => {
  const {
    guess = "",
    bulls = "",
    cows = "",
  } = /** @type {HTMLElement} */ (button.closest(".line")).dataset;
  field("bulls").value = bulls;
  field("cows").value = cows;
  edit(button.dataset.edit ?? "");
  fill(guess);
});

document.addEventListener("reset", () => {
  codeEntry().value = "";
  edit("");
});

// Digits typed after a full guess are its reply: black, then white.
document.addEventListener("entry-overflow", ({ detail }) => {
  const unset = [field("bulls"), field("cows")].find((count) => !count.value);
  if (unset) unset.value = detail;
});

document.addEventListener("entry-submit", () => form().requestSubmit());

document.addEventListener(
  "submit",
  ({ target }) => {
    if (target === form()) field("guess").value = codeEntry().value;
  },
  { capture: true },
);

document.addEventListener("htmx:afterSettle", ({ target, detail }) => {
  if (!(target instanceof HTMLElement) || !["position", "solver"].includes(target.id)) return;
  if (!document.querySelector("#position")) return; // The rules are impossible.
  const { message, refused } = need("#position").dataset;
  say(message, refused !== undefined);
  if (refused !== undefined) {
    if (message) codeEntry().shake();
    else announce(all("#report").map(spoken));
    edit(field("edit").value);
    return;
  }
  // Once rows have moved, the number of the one being edited means something else.
  if (detail.requestConfig.elt === form() || field("edit").value) form().reset();
  announce(all("#solver [data-announce]").map(spoken));
  if (document.activeElement === document.body) codeEntry().focus();
});

document.addEventListener("htmx:afterRequest", ({ detail }) => {
  if (detail.successful || !document.querySelector("#message")) return;
  say(failure(detail.xhr.responseText), true);
  need("#message").scrollIntoView({ block: "nearest" });
});

// The options stay open while they are being changed, though each change redraws them.
document.addEventListener(
  "toggle",
  ({ target }) => {
    if (!(target instanceof HTMLDetailsElement) || target.id !== "more") return;
    need("[name=more]").setAttribute("value", target.open ? "1" : "");
  },
  { capture: true },
);
