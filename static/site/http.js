/** @typedef {Record<string, string>} Values */

/** Read afresh each time, because signing in from another tab replaces it. */
export function csrfToken() {
  return document.cookie.match(/(?:^|; )csrftoken=(\w+)/)?.[1] ?? "";
}

/**
 * The server's own sentence about a failed request, or the one for a lost connection.
 * @param {string} body
 * @returns {string}
 */
export function failure(body) {
  try {
    return JSON.parse(body).error.message;
  } catch {
    return document.body.dataset.failed ?? "";
  }
}

/**
 * Asks for a fragment and swaps it in. A stale CSRF token is replaced by the refusal itself,
 * so that is tried once more.
 * @param {"GET" | "POST"} verb
 * @param {string} url
 * @param {{source: HTMLElement, target: string, values?: Values}} request
 * @returns {Promise<XMLHttpRequest>}
 */
export async function swap(verb, url, request) {
  /** @returns {Promise<XMLHttpRequest>} */
  const attempt = () =>
    new Promise((resolve) => {
      request.source.addEventListener("htmx:afterRequest", ({ detail }) => resolve(detail.xhr), {
        once: true,
      });
      const headers = { "X-CSRFToken": csrfToken() };
      htmx.ajax(verb, url, { ...request, headers, swap: "outerHTML" }).catch(() => {});
    });
  const xhr = await attempt();
  return xhr.status === 403 ? attempt() : xhr;
}

/**
 * Posts a form in a way that outlives the page.
 * @param {string} url
 * @param {Values} values
 * @returns {Promise<Response | null>} null when there was no answer
 */
export async function post(url, values) {
  const attempt = () =>
    fetch(url, {
      method: "POST",
      body: new URLSearchParams(values),
      headers: { "X-CSRFToken": csrfToken(), "HX-Request": "true" },
      keepalive: true,
      signal: AbortSignal.timeout(15000),
    }).catch(() => null);
  const response = await attempt();
  return response?.status === 403 ? attempt() : response;
}
