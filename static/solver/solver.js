// Sends rows to the solver, and keeps the page in step with its answers.
import { all, announce, need, say, spoken } from "../site/dom.js";
import { codeEntry } from "../site/entry.js";
import { failure, swap } from "../site/http.js";
import { read, write } from "./form.js";

let queue = Promise.resolve();
let failures = 0;
/** @type {Partial<import("./form.js").Typed>} */
let carried = {};

/** Rows go one at a time, and the form is free for the next meanwhile. */
function submit() {
  if (codeEntry().isEcho()) return;
  const [typed, failuresBefore] = [read(), failures];
  write({});
  queue = queue
    .then(async () => {
      if (failures !== failuresBefore) return;
      const position = all(".state").map((input) =>
        ["name", "value"].map((part) => input.getAttribute(part)),
      );
      const values = { ...Object.fromEntries(position), ...typed };
      const xhr = await swap("GET", location.pathname, {
        source: need("#add"),
        target: "#position",
        values,
      });
      if (xhr.status === 200 && !("refused" in need("#position").dataset)) return;
      failures += 1;
      write(typed);
      codeEntry().shake();
    })
    .catch(reportError);
}

document.addEventListener("entry-submit", submit);
document.addEventListener("submit", (event) => {
  if (!(event.target instanceof Element) || event.target.id !== "entry") return;
  event.preventDefault();
  submit();
});

// New rules redraw the keypad, and the form with it.
document.addEventListener("htmx:beforeSwap", () => {
  if (document.querySelector("#entry")) carried = read();
});

document.addEventListener("htmx:afterSettle", ({ target }) => {
  if (!(target instanceof HTMLElement) || !["position", "solver"].includes(target.id)) return;
  if (!document.querySelector("#position")) return; // The rules are impossible.
  const { message, refused } = need("#position").dataset;
  say(message, refused !== undefined);
  // Once rows have moved, the number of the one being edited means something else.
  if (carried.edit) write({});
  else if (target.id === "solver") write(carried);
  if (target.id === "solver") need("#report").replaceChildren();
  announce(all(refused === undefined ? "#solver [data-announce]" : "#report").map(spoken));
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
