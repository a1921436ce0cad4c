/**
 * A stored value, or null where there is none or the browser forbids storage.
 * @param {"localStorage" | "sessionStorage"} area
 * @param {string} key
 * @returns {any}
 */
export function load(area, key) {
  try {
    return JSON.parse(window[area].getItem(key) ?? "null");
  } catch {
    return null;
  }
}

/**
 * Stores a value, or removes it if it is null, and reads it back to be sure.
 * @param {"localStorage" | "sessionStorage"} area
 * @param {string} key
 * @param {unknown} value
 * @returns {boolean} whether that worked
 */
export function save(area, key, value) {
  try {
    const text = value === null ? null : JSON.stringify(value);
    if (text === null) window[area].removeItem(key);
    else window[area].setItem(key, text);
    return window[area].getItem(key) === text;
  } catch {
    return false;
  }
}

/**
 * The keys in local storage that start with a prefix.
 * @param {string} prefix
 */
export function keysUnder(prefix) {
  try {
    return Object.keys(localStorage).filter((key) => key.startsWith(prefix));
  } catch {
    return [];
  }
}

/**
 * Named values, kept in local storage under one prefix. A value that the browser refuses to store
 * is kept in memory instead, and lasts only as long as the page.
 */
export class Shelf {
  /** @type {Map<string, any>} */
  #inMemory = new Map();

  /** @param {string} prefix */
  constructor(prefix) {
    this.prefix = prefix;
  }

  /** Whether everything here would outlive the page. */
  get isLasting() {
    return this.#inMemory.size === 0;
  }

  get names() {
    const stored = keysUnder(this.prefix).map((key) => key.slice(this.prefix.length));
    return [...new Set([...stored, ...this.#inMemory.keys()])].sort();
  }

  /** @param {string} name */
  get(name) {
    return this.#inMemory.get(name) ?? load("localStorage", this.prefix + name);
  }

  /**
   * @param {string} name
   * @param {unknown} value null removes the name
   */
  set(name, value) {
    const isSaved = save("localStorage", this.prefix + name, value);
    if (isSaved || value === null) this.#inMemory.delete(name);
    else this.#inMemory.set(name, value);
  }
}
