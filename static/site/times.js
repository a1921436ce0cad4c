import { all } from "./dom.js";

/** @type {Intl.DateTimeFormatOptions} */
const CLOCK = { hour: "numeric", minute: "2-digit" };
/** @type {Record<string, Intl.DateTimeFormatOptions>} */
const STYLES = {
  date: { dateStyle: "medium" },
  both: { weekday: "short", month: "short", day: "numeric", ...CLOCK },
};

/**
 * Puts each `<time data-local>` into the reader's own zone. The attribute may name a style.
 * Without one it shows the time, with its weekday unless that is today.
 */
export function showLocalTimes() {
  for (const time of all("time[data-local]")) {
    const date = new Date(time.getAttribute("datetime") ?? "");
    const isToday = date.toDateString() === new Date().toDateString();
    time.textContent = date.toLocaleString(
      document.documentElement.lang,
      STYLES[time.dataset.local ?? ""] ?? (isToday ? CLOCK : { weekday: "short", ...CLOCK }),
    );
  }
}
