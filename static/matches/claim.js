// Opens a private link, which moves a seat to this browser. The secret is saved and the URL's
// fragment is cleared before the seat is claimed.
import { need, say } from "../site/dom.js";
import { failure, post } from "../site/http.js";
import { load, save } from "../site/storage.js";
import { heldFor, keep } from "./secrets.js";

const { match = "", next = "", incomplete, noStorage } = need("#claim").dataset;
const storedAs = `claim:${match}`;
const retry = need("#retry");

/** @returns {Promise<string | undefined>} what went wrong */
async function readFragment() {
  const fields = new URLSearchParams(location.hash.slice(1));
  const { seat, key, round, secret, salt = "" } = Object.fromEntries(fields);
  if (!seat || !key || (round && (!secret || salt.length !== 64))) return incomplete;
  const kept =
    !round || (await keep({ match, round: Number(round), seat: Number(seat), secret, salt }));
  if (!kept || !save("localStorage", storedAs, { seat, key })) return noStorage;
  history.replaceState(null, "", location.pathname);
}

async function claim() {
  retry.hidden = true;
  const problem = location.hash ? await readFragment() : undefined;
  const values = load("localStorage", storedAs);
  if (problem || !values) return say(problem ?? incomplete, true);
  const response = await post(location.pathname, { ...values, holds: heldFor(match).join() });
  if (response?.status === 204) {
    save("localStorage", storedAs, null);
    location.replace(next);
  } else {
    say(failure(response), true);
    retry.hidden = response?.status === 409;
  }
}

retry.onclick = claim;
window.addEventListener("hashchange", claim);
claim();
