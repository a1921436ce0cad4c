// What is in the entry row: a symbol or a gap in each place, a cursor, and the places that are held.

export class Slots {
  /** @type {string[]} */
  symbols;
  /** @type {Set<number>} */
  held = new Set();
  /** Where the next symbol goes. Past the end, once the row is full. */
  cursor = 0;

  /** @param {number} length */
  constructor(length) {
    this.symbols = new Array(length).fill("");
  }

  get isPastTheEnd() {
    return this.cursor >= this.symbols.length;
  }

  /** Whether it has nothing but what is held. */
  get isEmpty() {
    return this.symbols.every((symbol, place) => !symbol || this.held.has(place));
  }

  /**
   * A place stays held only if its symbol is the same.
   * @param {string} code
   */
  write(code) {
    for (const place of this.held) if (code[place] !== this.symbols[place]) this.held.delete(place);
    this.symbols = this.symbols.map((_, place) => code[place] ?? "");
    this.#moveToGap(0);
  }

  /** For the next guess: what is held stays. */
  clear() {
    this.symbols = this.symbols.map((symbol, place) => (this.held.has(place) ? symbol : ""));
    this.#moveToGap(0);
  }

  /** What it has, in a form that can be stored. */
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
    // Typing over a full row goes on to the next place that is not held.
    const next = this.symbols.findIndex((_, at) => at > place && !this.held.has(at));
    if (replaced && this.isPastTheEnd && next >= 0) this.cursor = next;
  }

  /** The symbol at the cursor; or else the nearest before it, round the end, that is not held. */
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

  /** The symbol at the cursor, or else the one before it. */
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
