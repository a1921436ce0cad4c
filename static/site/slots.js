// The state of the entry row: a symbol or a gap in each place, a cursor, and the held places. The
// player holds a place to keep its symbol there for the next guess.

export class Slots {
  /** @type {string[]} */
  symbols;
  /** @type {Set<number>} */
  held = new Set();
  /** The place where the next symbol goes. Once the row is full, the cursor is past the end. */
  cursor = 0;

  /** @param {number} length */
  constructor(length) {
    this.symbols = new Array(length).fill("");
  }

  get isPastTheEnd() {
    return this.cursor >= this.symbols.length;
  }

  /** Whether the row has no symbols apart from held ones. */
  get isEmpty() {
    return this.symbols.every((symbol, place) => !symbol || this.held.has(place));
  }

  /**
   * Replaces the whole row. A held place stays held only if its symbol is unchanged.
   * @param {string} code
   */
  write(code) {
    for (const place of this.held) if (code[place] !== this.symbols[place]) this.held.delete(place);
    this.symbols = this.symbols.map((_, place) => code[place] ?? "");
    this.#moveToGap(0);
  }

  /** Empties the row for the next guess. Held symbols stay. */
  clear() {
    this.symbols = this.symbols.map((symbol, place) => (this.held.has(place) ? symbol : ""));
    this.#moveToGap(0);
  }

  /** The row's symbols and held places, in a form that can be stored. */
  get draft() {
    return { symbols: this.symbols, held: [...this.held] };
  }

  set draft({ symbols, held }) {
    this.symbols = this.symbols.map((_, place) => symbols[place] ?? "");
    this.held = new Set(held);
    this.#moveToGap(0);
  }

  /** @param {string} symbol */
  put(symbol) {
    const [place, replaced] = [this.cursor, this.symbols[this.cursor]];
    if (symbol !== replaced) this.held.delete(place);
    this.symbols[place] = symbol;
    this.#moveToGap(place);
    // When the player types over a full row, the cursor moves to the next place that is not held.
    const next = this.symbols.findIndex((_, at) => at > place && !this.held.has(at));
    if (replaced && this.isPastTheEnd && next >= 0) this.cursor = next;
  }

  /**
   * Erases the symbol at the cursor. If the cursor has no symbol, erases the nearest earlier symbol
   * that is not held, wrapping round to the end of the row.
   */
  erase() {
    const free = this.symbols.flatMap((symbol, at) => (symbol && !this.held.has(at) ? [at] : []));
    const before = free.filter((at) => at < this.cursor).at(-1) ?? free.at(-1);
    const place = this.symbols[this.cursor] ? this.cursor : before;
    if (place === undefined) return;
    this.symbols[place] = "";
    this.held.delete(place);
    this.cursor = place;
  }

  /** @param {number} step */
  move(step) {
    this.cursor = Math.max(0, Math.min(this.cursor + step, this.symbols.length - 1));
  }

  /** Holds or releases the symbol at the cursor, or the one before if the cursor has none. */
  toggleHold() {
    const place = this.symbols[this.cursor] ? this.cursor : this.cursor - 1;
    if (!this.symbols[place]) return;
    if (!this.held.delete(place)) this.held.add(place);
    this.#moveToGap(place);
  }

  /** @param {number} from */
  #moveToGap(from) {
    const gaps = [this.symbols.indexOf("", from), this.symbols.indexOf(""), this.symbols.length];
    this.cursor = gaps.find((place) => place >= 0) ?? 0;
  }
}
