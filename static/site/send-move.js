// Sends one move, by POST or by socket. Both ways resolve to the server's answer, or to null if the
// move must be tried again later.
import { inPageLanguage, jsonIn, parse, post } from "./http.js";

/**
 * @typedef {{type: string, [field: string]: any}} Move
 * @typedef {{key: string, url: string, by: "post" | "socket", account: string, move: Move}} Item
 * @typedef {{code: string, message: string}} Refusal
 * @typedef {{text?: string, json?: any, redirect?: string | null, refusal?: Refusal,
 *   language?: string | null, later?: string, seconds?: number, at?: number,
 *   isFromOtherTab?: boolean}} Answer `later` is the server's reason for not taking the move yet.
 *   It is empty if a gateway answered in place of the server
 * @typedef {(item: Item) => Promise<Answer | null>} SendMove
 */

/** @type {SendMove} */
export async function byPost({ url, account, move: { type, ...fields } }) {
  const response = await post(inPageLanguage(url), { action: type, ...fields, account });
  if (!response) return null;
  const json = jsonIn(response);
  if (response.status === 429 || response.status >= 500) {
    return {
      later: json?.error?.message ?? "",
      seconds: Number(response.headers.get("Retry-After")),
    };
  }
  if (json?.error?.message) return { refusal: json.error };
  const redirect = response.headers.get("HX-Redirect");
  const table = parse(response.text).querySelector("#table");
  const isOurs = table || redirect || response.status === 204 || json?.game !== undefined;
  // Something else may have answered, such as a train's Wi-Fi sign-in page or a firewall's 403.
  if (!isOurs) return null;
  const code = table?.getAttribute("data-refusal");
  const message = table?.getAttribute("data-message") ?? "";
  return {
    text: json ? "" : response.text,
    language: response.headers.get("Content-Language"),
    json,
    redirect,
    ...(code && { refusal: { code, message } }),
  };
}

/** @param {string} path the path of the page that the socket serves */
export const socketUrl = (path) => `${location.origin.replace(/^http/, "ws")}${path}socket`;

export const NO_SEAT = 4403;

/**
 * @param {{type: string, code?: string, message?: string}} frame an `ok` or a `refused`
 * @returns {Answer}
 */
export function answerIn({ type, code = "", message = "" }) {
  return type === "refused" ? { refusal: { code, message } } : {};
}

/**
 * Sends a move of a match whose page is not open here, through a socket opened for that one move.
 * @type {SendMove}
 */
export function bySocket({ url, move }) {
  /** @type {WebSocket} */
  let socket;
  return new Promise((resolve) => {
    socket = new WebSocket(socketUrl(url));
    socket.onopen = () => socket.send(JSON.stringify({ ...move, id: 1 }));
    socket.onmessage = ({ data }) => {
      const frame = JSON.parse(data);
      if (frame.id) resolve(answerIn(frame));
    };
    socket.onclose = ({ code }) =>
      resolve(code === NO_SEAT ? { refusal: { code: "no_seat", message: "" } } : null);
    setTimeout(resolve, 15_000, null);
  })
    .catch(() => null)
    .finally(() => socket?.close());
}
