// For a match in which this browser has lost its seat. Lists the guesses that were never played.
import { need } from "../site/dom.js";
import { onChange, takeRefusal } from "../site/outbox.js";

function show() {
  const codes = document.hidden ? null : takeRefusal(location.pathname)?.codes;
  if (!codes?.length) return;
  const line = need("#not-played");
  line.hidden = false;
  line.textContent = `${line.dataset.notPlayed} ${codes.join(", ")}`;
}

onChange(show);
document.addEventListener("visibilitychange", show);
show();
