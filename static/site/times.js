import { all } from "./dom.js";

/** Puts each `<time data-local>` into the reader's own zone; with "date", the day alone. */
export function showLocalTimes() {
  for (const time of all("time[data-local]")) {
    const date = new Date(time.getAttribute("datetime") ?? "");
    const isToday = date.toDateString() === new Date().toDateString();
    time.textContent = date.toLocaleString(
      document.documentElement.lang,
      time.dataset.local === "date"
        ? { dateStyle: "medium" }
        : { ...(!isToday && { weekday: "short" }), hour: "numeric", minute: "2-digit" },
    );
  }
}
