// The only rules that the browser knows: scoring, the checks on a guess, and the Hint's count. The
// tests check each of them against cases that the Python code generates.

/**
 * @typedef {{symbols: number, length: number, repeats: boolean, leadingZero: boolean,
 *   style: string, limit: number | null, strict: boolean}} Setup
 * @typedef {{guess: string, bulls?: number, cows?: number}} Row a pending row has no reply
 * @typedef {{code: string, values: Record<string, string | number>}} Refusal
 */

/** @param {{symbols: number}} setup */
export const alphabet = ({ symbols }) =>
  symbols === 10 ? "0123456789" : "123456789".slice(0, symbols);

/** @param {Setup} setup */
export function countOf({ symbols, length, repeats, leadingZero }) {
  let count = leadingZero || symbols < 10 ? symbols : symbols - 1;
  for (let place = 1; place < length; place += 1) count *= repeats ? symbols : symbols - place;
  return count;
}

/**
 * @param {string} secret
 * @param {string} guess
 */
export function score(secret, guess) {
  /** @type {(code: string, symbol: string) => number} */
  const copies = (code, symbol) => code.split(symbol).length - 1;
  const bulls = [...guess].filter((symbol, place) => secret[place] === symbol).length;
  let shared = 0;
  for (const symbol of new Set(guess))
    shared += Math.min(copies(secret, symbol), copies(guess, symbol));
  return { bulls, cows: shared - bulls };
}

/**
 * The number of the first row that rules the code out, counting from 1. It is 0 if no row does.
 * @param {Row[]} rows
 * @param {string} code
 */
export function ruledOutBy(rows, code) {
  const clashes = (/** @type {Row} */ row) => {
    const { bulls, cows } = score(code, row.guess);
    return row.bulls !== undefined && (bulls !== row.bulls || cows !== row.cows);
  };
  return rows.findIndex(clashes) + 1;
}

/**
 * Why the server would refuse a code, as a secret or as the guess after these rows.
 * @param {Setup} setup
 * @param {string} code
 * @param {Row[]} [rows]
 * @returns {Refusal | null}
 */
export function check(setup, code, rows = []) {
  const symbol = [...code].find((each) => code.indexOf(each) !== code.lastIndexOf(each));
  const played = rows.findIndex((row) => row.guess === code) + 1;
  const clash = setup.strict ? ruledOutBy(rows, code) : 0;
  if (code.length !== setup.length)
    return { code: "wrong_length", values: { given: code.length, length: setup.length } };
  if (symbol && !setup.repeats) return { code: "repeated_symbol", values: { symbol } };
  if (code[0] === "0" && !setup.leadingZero) return { code: "leading_zero", values: {} };
  if (played) return { code: "already_played", values: { guess: code, turn: played } };
  return clash ? { code: "ruled_out", values: { guess: code, turn: clash } } : null;
}

/**
 * A random legal code. All codes are equally likely.
 * @param {Setup} setup
 */
export function drawCode(setup) {
  for (;;) {
    const picks = [...crypto.getRandomValues(new Uint32Array(setup.length))];
    const code = picks.map((pick) => alphabet(setup)[pick % setup.symbols]).join("");
    if (!check(setup, code)) return code;
  }
}

/**
 * Finds the codes that fit the rows. Returns their `count`, the symbols `present` in all of them,
 * and in `places` the symbols that each place can have.
 *
 * Codes are built place by place. A partial code is dropped as soon as it can no longer give some
 * row's bulls and cows.
 * @param {Setup} setup
 * @param {Required<Row>[]} rows
 * @param {{needs: string[], allowed: string[][], most?: number}} [sought] narrows the search to
 *   codes that contain every symbol in `needs`, and have an `allowed` symbol in each place. The
 *   search stops after `most` codes (one by default), and lists them in `codes`
 * @returns {{count: number, present: string, places: string[], codes?: string[]}}
 */
export function whatFits(setup, rows, sought) {
  const needed = sought?.needs.reduce((mask, symbol) => mask | (1 << Number(symbol)), 0) ?? 0;
  const allowed = sought?.allowed.map((symbols) => symbols.map(Number));
  const digits = [...alphabet(setup)].map(Number);
  const clues = rows.map(({ guess, bulls, cows }) => ({
    guess: [...guess].map(Number),
    copies: Array.from({ length: 10 }, (_, digit) => guess.split(String(digit)).length - 1),
    bulls, // This and `shared` count down as the partial code accounts for them.
    shared: bulls + cows,
  }));
  const used = new Array(10).fill(0);
  const inPlace = new Array(setup.length).fill(0);
  const [path, codes] = [new Array(setup.length), /** @type {string[]} */ ([])];
  let [count, inAll] = [0, 0x3ff];

  /** @type {(place: number, digit: number, step: number) => boolean} */
  function put(place, digit, step) {
    const left = setup.length - place - 1;
    let fits = true;
    for (const clue of clues) {
      if (clue.guess[place] === digit) clue.bulls -= step;
      if (used[digit] < clue.copies[digit]) clue.shared -= step;
      fits &&= clue.bulls >= 0 && clue.shared >= 0 && clue.bulls <= left && clue.shared <= left;
    }
    return fits;
  }

  /** @type {(place: number, mask: number) => void} */
  function extend(place, mask) {
    if (place === setup.length) {
      if ((mask & needed) !== needed) return;
      count += 1;
      inAll &= mask;
      if (sought) codes.push(path.join(""));
      return;
    }
    for (const digit of allowed?.[place] ?? digits) {
      if (sought && count >= (sought.most ?? 1)) return;
      if ((used[digit] && !setup.repeats) || (!place && !digit && !setup.leadingZero)) continue;
      if (put(place, digit, 1)) {
        const before = count;
        used[digit] += 1;
        path[place] = digit;
        extend(place + 1, mask | (1 << digit));
        used[digit] -= 1;
        if (count > before) inPlace[place] |= 1 << digit;
      }
      put(place, digit, -1);
    }
  }

  extend(0, 0);
  const within = (/** @type {number} */ mask) => digits.filter((d) => mask & (1 << d)).join("");
  const found = { count, present: within(count && inAll), places: inPlace.map(within) };
  return sought ? { ...found, codes } : found;
}
