// The solver keeps its whole position in its address. This class reads and changes an address, as
// solver/pages/address.py does on the server.
import { alphabet } from "../board/rules.js";

const USUAL = { symbols: "6", length: "4", repeats: "1" };
// These parameters ask for a single action, and are not part of the position.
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

  /**
   * The rows, each written as guess, bulls and cows: `1122.0.1`. A leading `x` means that the row
   * is set aside. A trailing `.q` means that it has a doubt from a paste.
   */
  get rows() {
    return this.get("rows").split("_").filter(Boolean);
  }

  /**
   * A copy of this address with some parameters changed. An empty value removes its parameter. The
   * list of codes goes back to its first page.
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
   * The changes that `other.with` would need to produce this address.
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
   * Whether every row's guess has the right length and symbols for this address.
   * @param {string[]} rows
   */
  takes(rows) {
    const guess = new RegExp(`^x?[${alphabet(this.shape)}]{${this.shape.length}}\\.`);
    return rows.every((row) => guess.test(row));
  }
}
