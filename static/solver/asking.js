// Asks for the answer to a position until it comes. A newer question ends the older.
import { need } from "../site/dom.js";
import { failure, parse, request } from "../site/http.js";

export const headers = { "HX-Target": "solver" };
const words = need("#solver").dataset;
let asking = new AbortController();
let retry = 0;
let askAgain = () => {};

/**
 * @param {string} url
 * @param {(answer: DocumentFragment) => void} accept
 */
export async function ask(url, accept, failures = 0) {
  asking.abort();
  clearTimeout(retry);
  const control = new AbortController();
  asking = control;
  askAgain = () => ask(url, accept, failures + 1);
  if (!failures) need("#busy").textContent = words.working ?? "";
  const reply = await request(url, { headers }, control);
  if (control !== asking) return;
  if (reply?.status === 200 && reply.text.includes('id="position"')) {
    askAgain = () => {};
    return accept(parse(reply.text));
  }
  need("#busy").textContent = reply ? failure(reply) : (words.offline ?? "");
  retry = setTimeout(askAgain, Math.min(1000 * 2 ** failures, 10_000));
}

window.addEventListener("online", () => askAgain());
