/** @typedef {Record<string, string>} Values */
/** @typedef {{status: number, headers: Headers, text: string}} HttpResponse */

const PATIENCE = 15_000;

/** @param {string} name */
export function cookie(name) {
  return document.cookie.match(new RegExp(`(?:^|; )${name}=(\\w+)`))?.[1] ?? "";
}

/**
 * Adds the page's language prefix to a board's URL. A board at /ko/daily/, for example, must get
 * its answers in Korean.
 * @param {string} url a board's `data-url`. The URL of another page's board is left unchanged
 */
export function inPageLanguage(url) {
  const prefix = `/${document.documentElement.lang}`;
  const isOwn = url === document.getElementById("stage")?.dataset.url;
  return isOwn && location.pathname.startsWith(`${prefix}/`) ? prefix + url : url;
}

/**
 * @param {HttpResponse | null} response
 * @returns {any} undefined unless the response is JSON
 */
export function jsonIn(response) {
  if (!response?.headers.get("Content-Type")?.startsWith("application/json")) return undefined;
  try {
    return JSON.parse(response.text);
  } catch {
    return undefined;
  }
}

/**
 * The sentence to show for a failed request. It is the site's own message if the response has one.
 * Otherwise it is a stock sentence, for a gateway's error or for a lost connection.
 * @param {HttpResponse | null} response
 * @returns {string}
 */
export function failure(response) {
  const { failed = "", serverFailed = "" } = document.body.dataset;
  return (
    jsonIn(response)?.error?.message ?? (response && response.status >= 500 ? serverFailed : failed)
  );
}

/** Says "offline" only if the browser reports that. Otherwise the server may be at fault. */
export const whyUnreached = () => document.body.dataset[navigator.onLine ? "unreached" : "offline"];

/**
 * @param {string} url
 * @param {RequestInit & {headers?: Values}} [options]
 * @returns {Promise<HttpResponse | null>} null if the request failed or took too long
 */
export async function request(url, options = {}) {
  const control = new AbortController();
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
 * Posts form values, with a request that carries on if the page closes. If a cookie is missing or
 * stale, this fetches the URL to get fresh cookies, and posts once more.
 * @param {string} url
 * @param {Values} values
 */
export async function post(url, values) {
  const attempt = () =>
    request(url, {
      method: "POST",
      body: new URLSearchParams(values),
      // The token is read each time, because signing in from another tab replaces it.
      headers: { "X-CSRFToken": cookie("csrftoken") },
      keepalive: true,
    });
  const response = await attempt();
  if (response?.status !== 403 && !response?.text.includes('data-refusal="no_cookie"'))
    return response;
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
