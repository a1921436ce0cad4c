// Makes a double tap act only once. The first tap may remove or move its control, and the second
// tap must not press whatever has taken that place.
//
// A double tap is recognised by time and position alone, because iOS does not count taps. The time
// comes from the event, because a busy phone may handle the event much later.
import { load, save } from "./storage.js";

const CONTROLS = "button, a, summary, label, input";
const TAP_GAP = 600;
const KEY_GAP = 500;
const RESEND_GAP = 3000;
const NEAR = 24;

/**
 * The previous tap, which may have been made on the previous page.
 * @type {{control?: Element, x: number, y: number, at: number} | null}
 */
let lastTap = load("sessionStorage", "tap");
if (lastTap) lastTap.at -= pageStart();
/** @type {{control: EventTarget | null, at: number} | null} */
let lastKey = null;
let isKeyBlocked = false;
/** @type {WeakMap<EventTarget, number>} */
let sentAt = new WeakMap();

/**
 * The clock time from which events' timestamps count. It is worked out afresh each time, because
 * the events' clock stops while a device sleeps.
 */
function pageStart() {
  return Date.now() - performance.now();
}

/** @param {Event} event */
function block(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/** @param {MouseEvent} event */
function onTap(event) {
  const control = event.target instanceof Element && event.target.closest(CONTROLS);
  const { clientX: x, clientY: y, timeStamp: at } = event;
  if (!control || (!x && !y)) return; // A key or a script made this click.
  const last = lastTap;
  // A tap on a label also clicks its field. Allow that click, even if the page has moved by then.
  if (last?.control instanceof HTMLLabelElement && last.control.control === control) return;
  if (last && Math.abs(at - last.at) < TAP_GAP && Math.hypot(x - last.x, y - last.y) < NEAR) {
    const isSame = control === last.control || (control.id && control.id === last.control?.id);
    const isStillThere = last.control?.contains(document.elementFromPoint(last.x, last.y));
    if (!isSame && !isStillThere) return block(event);
  }
  lastTap = { control, x, y, at };
  lastKey = null;
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  const presses = event.key === "Enter" || event.key === " ";
  const isSecond = lastKey && (event.repeat || event.timeStamp - lastKey.at < KEY_GAP);
  isKeyBlocked = Boolean(presses && isSecond && event.target !== lastKey?.control);
  if (isKeyBlocked) block(event);
  else lastKey = presses ? { control: event.target, at: event.timeStamp } : null;
}

/**
 * Stops a form from being posted twice in quick succession. The browser would drop the first
 * response, and show the server's answer to the repeat.
 * @param {SubmitEvent} event
 */
function onSubmit(event) {
  const form = event.target;
  if (event.defaultPrevented || !(form instanceof HTMLFormElement)) return;
  if (form.getAttribute("method")?.toLowerCase() !== "post") return;
  if (Date.now() - (sentAt.get(form) ?? 0) < RESEND_GAP) event.preventDefault();
  else sentAt.set(form, Date.now());
}

window.addEventListener("click", onTap, { capture: true });
window.addEventListener("keydown", onKey, { capture: true });
// Space presses a button when the key is released, so the release must be blocked too.
window.addEventListener("keyup", (event) => isKeyBlocked && block(event), { capture: true });
window.addEventListener("submit", onSubmit);
window.addEventListener("pagehide", () => {
  const tap = lastTap && { x: lastTap.x, y: lastTap.y, at: pageStart() + lastTap.at };
  save("sessionStorage", "tap", tap);
  sentAt = new WeakMap();
});
