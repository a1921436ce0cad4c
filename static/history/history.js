// Dates in the reader's own time, and the skill of games that have none yet.
import { all, need } from "../site/dom.js";
import { cookie, parse, request } from "../site/http.js";
import { showLocalTimes } from "../site/times.js";

/** The server works for a second at a time. It stops when that gets nowhere, or nobody looks. */
async function rateGames() {
  const { unrated = "0", url } = all("#progress")[0]?.dataset ?? {};
  if (unrated === "0" || document.hidden) return;
  const headers = { "X-CSRFToken": cookie("csrftoken") };
  const reply = await request(url + location.search, { method: "POST", headers });
  if (reply?.status !== 200 || !reply.text.includes('id="progress"')) return;
  need("#progress").replaceWith(need("#progress", parse(reply.text)));
  if (need("#progress").dataset.unrated !== unrated) rateGames();
}

document.addEventListener("visibilitychange", rateGames);
showLocalTimes();
rateGames();
