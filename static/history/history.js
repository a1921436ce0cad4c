import { need } from "../site/dom.js";
import { showLocalTimes } from "../site/times.js";

htmx.onLoad(showLocalTimes);
// A failure is shown above the list, but the reader has just pressed a link at the foot of it.
document.addEventListener("request-failed", () => need("#failure").scrollIntoView(false));
