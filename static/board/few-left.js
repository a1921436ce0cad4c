// When few codes are left, a second press of Hint lists them.
import { need, onClick, openDialog } from "../site/dom.js";
import { codeEntry } from "../site/entry.js";
import { myAnsweredRows } from "./rows.js";
import { whatFits } from "./rules.js";
import { setup } from "./setup.js";

const FEW = 12;
const dialog = /** @type {HTMLDialogElement} */ (need("#few-left"));

/**
 * The codes that still fit, if there are few and a hint was given on this turn. Otherwise empty.
 * The search is quick because the hint already says which symbols each place can have.
 */
function fewLeft() {
  const { message, refusal, hint } = need("#table").dataset;
  if (!message || refusal || !hint) return [];
  const allowed = hint
    .split("|")[1]
    .split(",")
    .map((symbols) => [...symbols]);
  const sought = { needs: [], allowed, most: FEW + 1 };
  const { codes = [] } = whatFits(setup, myAnsweredRows(), sought);
  return codes.length <= FEW ? codes : [];
}

export const offerToList = () => (fewLeft().length ? (dialog.dataset.offer ?? "") : "");

/** @param {string} code */
function item(code) {
  const [line, button, pegs] = ["li", "button", "span"].map((tag) => document.createElement(tag));
  Object.assign(pegs, { className: "code" }).setAttribute("role", "img");
  codeEntry().draw(pegs, code);
  button.setAttribute("type", "button");
  button.append(pegs);
  line.append(button);
  return line;
}

// This listener captures, so it sees the table as it was before this press of Hint.
document.addEventListener(
  "click",
  ({ target }) => {
    const isHint = target instanceof Element && target.closest("[data-action=hint]");
    const codes = isHint ? fewLeft() : [];
    if (!codes.length) return;
    need("ul", dialog).replaceChildren(...codes.map(item));
    openDialog("#few-left");
  },
  { capture: true },
);

onClick("#few-left li button", (button) => {
  dialog.close();
  codeEntry().offer(need(".code", button).dataset.code ?? "");
});
