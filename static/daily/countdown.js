// The server says how long is left, so the countdown is right even if the browser's clock is wrong.
import { all, need } from "../site/dom.js";
import { LOCALE } from "../site/times.js";

const { secondsLeft, turnsAt = "" } = need("#table").dataset;
const deadline = Date.now() + 1000 * Number(secondsLeft);
const localTime = new Date(turnsAt).toLocaleTimeString(LOCALE, { timeStyle: "short" });

function tick() {
  const left = Math.max(0, Math.ceil((deadline - Date.now()) / 1000));
  const parts = [left / 3600, (left / 60) % 60, left % 60];
  const clock = parts.map((part) => String(Math.floor(part)).padStart(2, "0")).join(":");
  for (const countdown of all("#countdown")) countdown.textContent = clock;
  for (const time of all("#local-time")) time.textContent = `(${localTime})`;
  for (const part of left ? [] : all("[data-from-midnight]")) part.hidden = false;
  for (const part of left ? [] : all("[data-until-midnight]")) part.hidden = true;
}

tick();
setInterval(tick, 1000);
document.addEventListener("table-change", () => {
  tick();
  need(".tabs [aria-current] .solved").hidden = !all('[data-result="won"]').length;
});
