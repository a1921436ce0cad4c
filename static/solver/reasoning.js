// Steps through a riddle's reasoning, marking the grid as it goes.
import { isImplied, readMarks } from "../board/marks.js";
import { all, fill, need } from "../site/dom.js";

class StepThrough extends HTMLElement {
  #at = 0;

  connectedCallback() {
    for (const button of all("[data-move]", this)) {
      button.onclick = () => this.#go(this.#at + Number(button.dataset.move));
    }
    // In the solver, this element is folded away. It highlights no clue until it is unfolded.
    const fold = this.closest("details");
    fold?.addEventListener("toggle", () => this.#go(this.#at));
    this.#go(0);
  }

  /** @param {number} index */
  #go(index) {
    const steps = all(".steps > li", this);
    if (!steps[index]) return;
    this.#at = index;
    const count = { number: index + 1, steps: steps.length };
    need("span[data-count]", this).textContent = fill(this.dataset.count ?? "", count);
    need(".step", this).replaceChildren(...steps[index].cloneNode(true).childNodes);
    // `disabled` would make a button lose the focus at the last step, so use `aria-disabled`.
    for (const button of all("[data-move]", this)) {
      button.setAttribute("aria-disabled", String(!steps[index + Number(button.dataset.move)]));
    }
    this.#mark(steps.slice(0, index + 1).map(({ dataset }) => readMarks(dataset.marks)));
    need(".cited", this).replaceChildren(
      ...(steps[index].dataset.clues?.split(" ") ?? []).flatMap(cite),
    );
    showClues(this.closest("details:not([open])") ? "" : steps[index].dataset.clues);
  }

  /** @param {import("../board/marks.js").Marks[]} made the marks of each step so far */
  #mark(made) {
    const marks = Object.assign({}, ...made);
    const rules = { repeats: "repeats" in this.dataset };
    for (const [key, mark] of Object.entries(marks)) if (mark === "in") marks[key[0]] = mark;
    for (const cell of all("[data-cell]", this)) {
      const key = cell.dataset.cell ?? "";
      const isCell = key.includes("@");
      const mark = marks[key] ?? (isCell && isImplied(rules, marks, key) ? "implied" : "");
      cell.dataset.mark = mark;
      cell.classList.toggle("new", key in (made.at(-1) ?? {}));
      if (!isCell) continue;
      const words = Object.assign(document.createElement("span"), { className: "unseen" });
      words.textContent = mark && (this.dataset[mark === "in" ? "in" : "out"] ?? "");
      cell.replaceChildren(words);
    }
  }
}

/**
 * A copy of a clue to show beside the step. On a phone, the clue itself is off the screen.
 * @param {string} number
 */
function cite(number) {
  const parts = all(`[data-clue="${number}"] :is(.code, .reply, .key-pegs)`);
  const line = document.createElement("p");
  line.append(number, ...parts.map((part) => part.cloneNode(true)));
  return parts.length ? [line] : [];
}

/** @param {string} [numbers] of the clues to pick out, as in `1 3` */
export function showClues(numbers = "") {
  for (const clue of all("[data-clue]")) {
    clue.classList.toggle("named", numbers.split(" ").includes(clue.dataset.clue ?? ""));
  }
}

customElements.define("step-through", StepThrough);
