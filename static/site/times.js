import { all } from "./dom.js";

const { lang } = document.documentElement;
/** The page's language, with the browser's region if it has one: 15:00 in en-GB, 3 PM in en-US. */
export const LOCALE = navigator.languages.find((each) => each.startsWith(`${lang}-`)) ?? lang;

/** @type {Intl.DateTimeFormatOptions} */
const CLOCK = { hour: "numeric", minute: "2-digit" };
/** @type {Record<string, Intl.DateTimeFormatOptions>} */
const STYLES = {
  date: { dateStyle: "medium" },
  both: { weekday: "short", month: "short", day: "numeric", ...CLOCK },
};

/**
 * Rewrites each `<time data-local>` in the reader's time zone. The attribute's value may name one
 * of `STYLES`. The default is the time of day, with the weekday unless the date is today.
 */
export function showLocalTimes() {
  for (const time of all("time[data-local]")) {
    const date = new Date(time.getAttribute("datetime") ?? "");
    const isToday = date.toDateString() === new Date().toDateString();
    time.textContent = date.toLocaleString(
      LOCALE,
      STYLES[time.dataset.local ?? ""] ?? (isToday ? CLOCK : { weekday: "short", ...CLOCK }),
    );
  }
}
