// The solver's position is its address. This reads and changes one, as pages/address.py does.
import { alphabet } from "../board/rules.js";

const USUAL = { symbols: "6", length: "4", repeats: "1" };
// These ask for something once, and are no part of a position.
const PASSING = ["guess", "bulls", "cows", "edit", "setup", "more", "code"];

export class Address {
  /** @param {string} url */
  constructor(url = location.href) {
    this.params = new URLSearchParams({
      ...USUAL,
      ...Object.fromEntries(new URL(url, location.href).searchParams),
    });
    for (const name of PASSING) this.params.delete(name);
  }

  get url() {
    return `${location.pathname}?${this.params}`;
  }

  /** @param {string} name */
  get(name) {
    return this.params.get(name) ?? "";
  }

  get shape() {
    return { symbols: Number(this.get("symbols")), length: Number(this.get("length")) };
  }

  get rules() {
    const names = ["symbols", "length", "repeats", "leading_zero"];
    return Object.fromEntries(names.map((name) => [name, this.get(name)]));
  }

  /** @param {Address} other */
  hasRulesOf(other) {
    return Object.entries(other.rules).every(([name, value]) => this.get(name) === value);
  }

  /** Each as `1122.0.1`, with an x before it if it is set aside, and .q after a doubt. */
  get rows() {
    return this.get("rows").split("_").filter(Boolean);
  }

  /**
   * An empty value takes its name away. The list of codes starts again.
   * @param {Record<string, string>} changes
   */
  with(changes) {
    const next = new Address(this.url);
    for (const [name, value] of Object.entries({ page: "", ...changes })) {
      if (value) next.params.set(name, value);
      else next.params.delete(name);
    }
    return next;
  }

  /**
   * What `with` needs to make this address out of another.
   * @param {Address} other
   */
  changesFrom(other) {
    const names = [...other.params.keys(), ...this.params.keys()];
    const changed = names.filter((name) => this.get(name) !== other.get(name));
    return Object.fromEntries(changed.map((name) => [name, this.get(name)]));
  }

  /** @param {string[]} rows */
  withRows(rows) {
    return this.with({ rows: rows.join("_"), doubt: rows.length ? this.get("doubt") : "" });
  }

  /**
   * Whether rows could be laid on this board at all.
   * @param {string[]} rows
   */
  takes(rows) {
    const guess = new RegExp(`^x?[${alphabet(this.shape)}]{${this.shape.length}}\\.`);
    return rows.every((row) => guess.test(row));
  }
}
