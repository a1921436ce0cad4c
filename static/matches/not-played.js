// At a match in which this browser has no seat any more: names the guess that it never got through.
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
