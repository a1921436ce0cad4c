// The button by which a member asks to be told of new work and new rounds.
import { need } from "../site/dom.js";
import { backOff, jsonIn, post, request } from "../site/http.js";
import { askToNotify, canNotify, isWanted, stopNotifying, tryToSubscribe } from "../site/push.js";

// The element is replaced whenever its panel is redrawn, so its state is kept outside it.
/** @type {Promise<string> | undefined} Empty if the site sends no notifications. */
let siteKey;
/** @type {Promise<boolean> | undefined} */
let isOn;

/**
 * Asks until the server answers, so that one lost request does not hide the button for good.
 * @param {string} url
 */
async function fetchKey(url) {
  for (let failures = 0; ; failures++) {
    const response = await request(url);
    if (response && response.status < 500) return jsonIn(response)?.key ?? "";
    await new Promise((resume) => setTimeout(resume, backOff(failures, 30_000)));
  }
}

class NotifyMe extends HTMLElement {
  async connectedCallback() {
    if (!canNotify()) return;
    const url = this.dataset.url ?? "";
    siteKey ??= fetchKey(url);
    const key = await siteKey;
    if (!key) return;
    isOn ??= isWanted() ? tryToSubscribe(url, key) : Promise.resolve(false);
    need("button", this).onclick = () => this.#toggle(url, key);
    await this.#show();
    this.hidden = false;
  }

  async #show() {
    const button = need("button", this);
    button.textContent = button.dataset[(await isOn) ? "stop" : "start"] ?? "";
  }

  /** @param {string} url @param {string} key */
  async #toggle(url, key) {
    if (this.ariaBusy) return;
    this.ariaBusy = "true";
    const said = (await isOn) ? await stop(url) : await start(url, key);
    isOn = Promise.resolve(said === "on");
    await this.#show();
    const output = need("output", this);
    output.textContent = output.dataset[said] ?? "";
    this.ariaBusy = null;
  }
}

/** @param {string} url @param {string} key */
async function start(url, key) {
  if (!(await askToNotify())) return "blocked";
  return (await tryToSubscribe(url, key)) ? "on" : "failed";
}

/** @param {string} url */
async function stop(url) {
  await Promise.allSettled([stopNotifying(), post(url, { endpoint: "" })]);
  return "off";
}

customElements.define("notify-me", NotifyMe);
