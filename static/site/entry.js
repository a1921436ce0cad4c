import { all, need } from "./dom.js";

/**
 * The entry row and its keypad. What is typed lives here alone, in no form field, so neither
 * autofill nor the browser's history can bring it back.
 *
 * Fires `entry-submit` for OK and Enter, and `entry-overflow` for a key typed into a full row.
 * Cancelling `entry-erase` keeps a typed Backspace from reaching the row.
 */
export class CodeEntry extends HTMLElement {
  #value = "";
  #submittedAt = Number.NEGATIVE_INFINITY;

  connectedCallback() {
    this.#draw();
    document.addEventListener("keydown", this.#onKey);
    // A tapped key takes no focus, so that Enter still means OK.
    this.addEventListener("mousedown", (event) => event.preventDefault());
    for (const key of all("[data-key]", this)) {
      key.onclick = () => this.#press(key.dataset.key ?? "");
    }
  }

  disconnectedCallback() {
    document.removeEventListener("keydown", this.#onKey);
  }

  get length() {
    return Number(this.dataset.length);
  }

  get repeats() {
    return "repeats" in this.dataset;
  }

  get symbols() {
    return all(".key:not(.erase, .ok)", this).map((key) => key.dataset.key ?? "");
  }

  get value() {
    return this.#value;
  }

  set value(code) {
    this.#value = code;
    this.#draw();
  }

  focus() {
    need(".slots", this).focus({ preventScroll: true });
  }

  /** Notes a submission, and says whether it is only the second half of a double tap. */
  isEcho() {
    if (this.#value) this.#submittedAt = performance.now();
    return !this.#value && performance.now() - this.#submittedAt < 700;
  }

  shake() {
    const slots = need(".slots", this);
    slots.classList.add("refused");
    slots.onanimationend = () => slots.classList.remove("refused");
  }

  /** @param {KeyboardEvent} event */
  #onKey = (event) => {
    const { target } = event;
    if (event.ctrlKey || event.metaKey || event.altKey || !need(".slots", this).offsetParent)
      return;
    if (!(target instanceof Element)) return;
    if (target.closest("dialog[open], textarea, select, input[type=text]")) return;
    if (event.key === "Enter" && (event.repeat || target.closest("a, button, summary"))) return;
    const key = this.#keyFor(event);
    if (!key) return;
    event.preventDefault();
    if (key !== "Enter") this.focus();
    const erase = new CustomEvent("entry-erase", { bubbles: true, cancelable: true });
    if (key !== "Backspace" || this.dispatchEvent(erase)) this.#press(key);
  };

  /**
   * The top row of an AZERTY keyboard types punctuation, so a key's place counts as well.
   * @param {KeyboardEvent} event
   */
  #keyFor(event) {
    if (event.key === "Enter" || event.key === "Backspace") return event.key;
    const typed = event.key.normalize("NFKC").toUpperCase();
    if (/^\d$/.test(typed)) return typed;
    const labelled = all(".key", this).find((key) => key.textContent === typed);
    return labelled?.dataset.key ?? event.code.match(/^(?:Digit|Numpad)(\d)$/)?.[1];
  }

  /** @param {string} key */
  #press(key) {
    if (key === "Enter") {
      if (!this.isEcho()) this.dispatchEvent(new CustomEvent("entry-submit", { bubbles: true }));
    } else if (key === "Backspace") {
      this.value = this.#value.slice(0, -1);
    } else if (this.#value.length === this.length) {
      this.dispatchEvent(new CustomEvent("entry-overflow", { bubbles: true, detail: key }));
    } else if (this.symbols.includes(key)) {
      this.value += key;
      all(".slot", this)[this.#value.length - 1].classList.add("fresh");
    }
  }

  #draw() {
    const keys = [...this.#value].map((symbol) => need(`[data-key="${symbol}"]`, this));
    const slots = Array.from({ length: this.length }, (_, place) => {
      const key = keys[place];
      const slot = document.createElement("span");
      slot.className = key ? "slot filled" : place === keys.length ? "slot next" : "slot";
      if (key) {
        slot.textContent = key.textContent;
        slot.dataset.colour = key.dataset.colour;
        slot.classList.toggle("repeated", !this.repeats && keys.indexOf(key) < place);
      }
      return slot;
    });
    need(".slots", this).replaceChildren(...slots);
    need("output", this).textContent = keys.map((key) => key.ariaLabel).join(", ");
  }
}

customElements.define("code-entry", CodeEntry);

export function codeEntry() {
  return /** @type {CodeEntry} */ (need("code-entry"));
}
