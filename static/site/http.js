/** @typedef {Record<string, string>} Values */
/** @typedef {{status: number, headers: Headers, text: string}} Reply */

const PATIENCE = 15_000;

/** @param {string} name */
export function cookie(name) {
  return document.cookie.match(new RegExp(`(?:^|; )${name}=(\\w+)`))?.[1] ?? "";
}

/**
 * At an address such as /ko/daily/, a board asks for its answers in that language.
 * @param {string} url a board's `data-url`. Another page's is left as it is
 */
export function inPageLanguage(url) {
  const prefix = `/${document.documentElement.lang}`;
  const isOwn = url === document.getElementById("stage")?.dataset.url;
  return isOwn && location.pathname.startsWith(`${prefix}/`) ? prefix + url : url;
}

/**
 * @param {Reply | null} reply
 * @returns {any} undefined unless it is JSON
 */
export function jsonIn(reply) {
  if (!reply?.headers.get("Content-Type")?.startsWith("application/json")) return undefined;
  try {
    return JSON.parse(reply.text);
  } catch {
    return undefined;
  }
}

/**
 * The site's own sentence about a failed request, or else one for a gateway's error or a lost line.
 * @param {Reply | null} reply
 * @returns {string}
 */
export function failure(reply) {
  const { failed = "", serverFailed = "" } = document.body.dataset;
  return jsonIn(reply)?.error?.message ?? (reply && reply.status >= 500 ? serverFailed : failed);
}

/** Only the browser can say that it is offline. Otherwise the fault may well be the server's. */
export const whyUnreached = () => document.body.dataset[navigator.onLine ? "unreached" : "offline"];

/**
 * @param {string} url
 * @param {RequestInit & {headers?: Values}} [options]
 * @param {AbortController} [control]
 * @returns {Promise<Reply | null>} null when the whole answer did not come in time
 */
export async function request(url, options = {}, control = new AbortController()) {
  const timer = setTimeout(() => control.abort(), PATIENCE);
  try {
    const headers = { "HX-Request": "true", ...options.headers };
    const response = await fetch(url, { ...options, headers, signal: control.signal });
    return { status: response.status, headers: response.headers, text: await response.text() };
  } catch {
    return null;
  } finally {
    clearTimeout(timer);
  }
}

/**
 * Posts a form in a way that outlives the page. Missing or stale cookies are fetched afresh.
 * @param {string} url
 * @param {Values} values
 */
export async function post(url, values) {
  const attempt = () =>
    request(url, {
      method: "POST",
      body: new URLSearchParams(values),
      // Read each time, because signing in from another tab replaces it.
      headers: { "X-CSRFToken": cookie("csrftoken") },
      keepalive: true,
    });
  const reply = await attempt();
  if (reply?.status !== 403 && !reply?.text.includes('data-refusal="no_cookie"')) return reply;
  return (await request(url)) && attempt();
}

/**
 * @param {string} html
 * @returns {DocumentFragment}
 */
export function parse(html) {
  const template = document.createElement("template");
  template.innerHTML = html;
  return template.content;
}

/**
 * How long to wait before trying again. The jitter keeps a restarted server from being met by
 * every page at once.
 * @type {(failures: number, longest: number) => number}
 */
export const backOff = (failures, longest) =>
  Math.min(500 * 2 ** failures, longest) * (0.5 + Math.random() / 2);
