import { all, fill, need } from "./dom.js";
import { Slots } from "./slots.js";

/** @param {HTMLElement | null} [key] */
const textOn = (key) => key?.textContent?.trim() ?? "";

/** @param {HTMLElement} key */
const nameOf = (key) => key.getAttribute("aria-label");

/**
 * The entry row and its keypad. What the player types is kept here and not in a form field, so
 * neither autofill nor the browser's history can bring it back.
 *
 * It fires these events:
 * - `entry-submit` for OK and Enter.
 * - `entry-change` when the player alters the row.
 * - `entry-overflow` for a key typed into a full row.
 * - `entry-recall` for the up and down arrows.
 * - `entry-erase` for Backspace typed into a full row. Cancel it to leave the row unchanged.
 */
export class CodeEntry extends HTMLElement {
  #slots = new Slots(0);
  #submittedAt = Number.NEGATIVE_INFINITY;
  /** Whether a click or a tap, and not Tab, put the focus where it is. */
  #isFocusByPointer = false;

  connectedCallback() {
    this.#makeSlots();
    document.addEventListener("keydown", this.#onKey);
    document.addEventListener("pointerdown", this.#onPointer);
    // A tapped key takes no focus, so that Enter still means OK.
    this.addEventListener("mousedown", (event) => event.preventDefault());
    this.onclick = (/** @type {Event} */ { target, timeStamp }) => {
      const key = target instanceof Element && target.closest("[data-key]");
      if (key) this.#press(key.getAttribute("data-key") ?? "", timeStamp);
      const place = all(".slot", this).indexOf(/** @type {HTMLElement} */ (target));
      if (place >= 0) this.#choose(place);
    };
  }

  disconnectedCallback() {
    document.removeEventListener("keydown", this.#onKey);
    document.removeEventListener("pointerdown", this.#onPointer);
  }

  get length() {
    return Number(this.dataset.length);
  }

  get repeats() {
    return "repeats" in this.dataset;
  }

  get symbols() {
    return all(".key:not(.erase, .ok, [hidden])", this).map((key) => key.dataset.key ?? "");
  }

  /** The symbols in the row, with any gaps left out. */
  get value() {
    return this.#slots.symbols.join("");
  }

  set value(code) {
    this.#slots.write(code);
    this.#drawSlots();
  }

  /** Whether the row has no symbols apart from held ones. */
  get isEmpty() {
    return this.#slots.isEmpty;
  }

  get draft() {
    return this.#slots.draft;
  }

  set draft(draft) {
    this.#slots.draft = draft;
    this.#drawSlots();
  }

  /** Empties the row for the next guess. Held symbols stay. */
  clear() {
    this.#slots.clear();
    this.#drawSlots();
  }

  /**
   * Fills the row with a code, as if the player had typed it.
   * @param {string} code
   */
  offer(code) {
    this.value = code;
    this.focus();
    this.#fire("entry-change");
  }

  /** Whether the entry row is visible. */
  get isInUse() {
    const slots = need(".slots", this);
    return Boolean(slots.offsetParent) && getComputedStyle(slots).visibility !== "hidden";
  }

  /**
   * Fits the keypad and the row to some rules. This is for a page that is drawn with a key for
   * every symbol, and learns its rules later.
   * @param {{symbols: number, length: number, repeats?: boolean}} rules
   */
  reshape({ symbols, length, repeats = this.repeats }) {
    for (const kind of [".key:not(.erase, .ok)", ".note"]) {
      for (const [index, key] of all(kind, this).entries()) key.hidden = index >= symbols;
    }
    need(".keys", this).className = `keys keys-${symbols}`;
    this.dataset.length = String(length);
    this.toggleAttribute("data-repeats", repeats);
    const kept = [...this.value].filter((symbol) => this.symbols.includes(symbol));
    if (length !== this.#slots.symbols.length) this.#makeSlots();
    if (kept.join("") !== this.value) this.value = kept.join("");
  }

  /**
   * Fills a `.code` with pegs that look as the keys do.
   * @param {HTMLElement} element
   * @param {string} code
   */
  draw(element, code) {
    const keys = this.#keysOf(code);
    const pegs = keys.map((key) => {
      const peg = Object.assign(document.createElement("span"), {
        className: "peg",
        textContent: textOn(key),
      });
      peg.dataset.colour = key.dataset.colour;
      return peg;
    });
    element.replaceChildren(...pegs);
    element.dataset.code = code;
    element.setAttribute("aria-label", keys.map(nameOf).join(", "));
  }

  /** @param {string} code */
  #keysOf(code) {
    return [...code].map((symbol) => need(`[data-key="${symbol}"]`, this));
  }

  focus() {
    need(".slots", this).focus({ preventScroll: true });
  }

  /**
   * Records a submission, and returns whether it is only the second half of a double tap.
   * @param {number} [at] the timestamp of the submitting event
   */
  isEcho(at = performance.now()) {
    if (!this.isEmpty) this.#submittedAt = at;
    return this.isEmpty && at - this.#submittedAt < 700;
  }

  shake() {
    const slots = need(".slots", this);
    slots.classList.add("refused");
    slots.onanimationend = () => slots.classList.remove("refused");
  }

  #onPointer = () => {
    this.#isFocusByPointer = true;
  };

  /** @param {KeyboardEvent} event */
  #onKey = (event) => {
    const { target } = event;
    if (event.key === "Tab") this.#isFocusByPointer = false;
    if (event.ctrlKey || event.metaKey || event.altKey || !this.isInUse) return;
    if (!(target instanceof Element)) return;
    if (document.querySelector("dialog[open]")) return;
    if (target.closest("textarea, select:not([data-chosen]), input[type=text]")) return;
    // A clicked button keeps the focus, but Enter should then submit the row if anything is typed.
    const wasClicked = this.#isFocusByPointer && target.closest("main :is(button, summary)");
    if (event.key === "Enter" && wasClicked && !this.isEmpty) this.focus();
    const isOnControl = document.activeElement?.closest("a, button, summary, select");
    if (event.key === "Enter" && (event.repeat || isOnControl)) return;
    if (this.#steers(event.key, target)) return event.preventDefault();
    const key = this.#keyFor(event);
    if (!key) return;
    event.preventDefault();
    if (key !== "Enter") this.focus();
    const mayBeTaken = key === "Backspace" && this.#slots.isPastTheEnd;
    if (!mayBeTaken || this.#fire("entry-erase")) this.#press(key, event.timeStamp);
  };

  /**
   * Handles the arrow keys and Space, unless the focused control needs them. Returns whether the
   * key was handled.
   * @param {string} key
   * @param {Element} target
   */
  #steers(key, target) {
    const isInRow = target.matches(".slots");
    const isInPad = target.closest(".pad") && !target.closest("[role=grid]");
    if (["ArrowUp", "ArrowDown"].includes(key))
      return Boolean(isInPad) && !this.#fire("entry-recall", key);
    if (key === " " && isInRow && this.dataset.held) this.#slots.toggleHold();
    else if (!["ArrowLeft", "ArrowRight"].includes(key)) return false;
    else if (target.closest("input, select, [role=grid]")) return false;
    else this.#slots.move(key === "ArrowLeft" ? -1 : 1);
    this.focus();
    this.#drawSlots(key !== " ");
    return true;
  }

  /**
   * Moves the cursor to a tapped place. A second tap there holds or releases the symbol.
   * @param {number} place
   */
  #choose(place) {
    const slots = this.#slots;
    if (slots.cursor === place && slots.symbols[place] && this.dataset.held) slots.toggleHold();
    else slots.cursor = place;
    this.#drawSlots(slots.cursor === place);
  }

  /** @type {(name: string, detail?: string) => boolean} */
  #fire(name, detail) {
    return this.dispatchEvent(new CustomEvent(name, { bubbles: true, cancelable: true, detail }));
  }

  /**
   * The keypad key that a key press stands for. The physical key counts as well as the character,
   * because the digit row of an AZERTY keyboard types punctuation.
   * @param {KeyboardEvent} event
   */
  #keyFor(event) {
    if (event.key === "Enter" || event.key === "Backspace") return event.key;
    const typed = event.key.normalize("NFKC").toUpperCase();
    if (/^\d$/.test(typed)) return typed;
    const labelled = all(".key", this).find((key) => textOn(key) === typed);
    return labelled?.dataset.key ?? event.code.match(/^(?:Digit|Numpad)(\d)$/)?.[1];
  }

  /**
   * @param {string} key
   * @param {number} at
   */
  #press(key, at) {
    const [before, place] = [this.value, this.#slots.cursor];
    if (key === "Enter") {
      if (!this.isEcho(at)) this.#fire("entry-submit");
      return;
    }
    if (key === "Backspace") this.#slots.erase();
    else if (this.#slots.isPastTheEnd) this.#fire("entry-overflow", key);
    else if (this.symbols.includes(key)) this.#slots.put(key);
    this.#drawSlots();
    if (this.value === before) return;
    if (key !== "Backspace") all(".slot", this)[place].classList.add("fresh");
    this.#fire("entry-change");
  }

  #makeSlots() {
    this.#slots = new Slots(this.length);
    const look = { type: "button", className: "slot", tabIndex: -1 };
    const slots = this.#slots.symbols.map(() =>
      Object.assign(document.createElement("button"), look),
    );
    need(".slots", this).replaceChildren(...slots);
    this.#drawSlots();
  }

  /** @param {boolean} [hasMoved] if true, announce the cursor's place and not the whole row */
  #drawSlots(hasMoved = false) {
    const { symbols, held, cursor } = this.#slots;
    const words = this.dataset;
    const names = all(".slot", this).map((slot, place) => {
      const [key] = this.#keysOf(symbols[place]);
      slot.className = "slot";
      slot.classList.toggle("filled", Boolean(key));
      slot.classList.toggle("next", place === cursor);
      slot.classList.toggle("held", held.has(place));
      slot.classList.toggle(
        "repeated",
        key && !this.repeats ? symbols.indexOf(symbols[place]) < place : false,
      );
      slot.textContent = textOn(key);
      slot.dataset.colour = key?.dataset.colour ?? "";
      const name = key
        ? [nameOf(key), held.has(place) && words.held].filter(Boolean).join(" ")
        : words.gap;
      slot.setAttribute("aria-label", fill(words.place ?? "", { place: place + 1, name }));
      return name;
    });
    const typed = names.slice(0, symbols.map(Boolean).lastIndexOf(true) + 1);
    const atCursor = [
      all(".slot", this)[cursor]?.getAttribute("aria-label"),
      symbols[cursor] && !held.has(cursor) && words.hold,
    ];
    need("output", this).textContent = (hasMoved ? atCursor : typed).filter(Boolean).join(", ");
  }
}

customElements.define("code-entry", CodeEntry);

export function codeEntry() {
  return /** @type {CodeEntry} */ (need("code-entry"));
}
