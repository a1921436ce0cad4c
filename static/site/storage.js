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
