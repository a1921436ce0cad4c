import { need } from "../site/dom.js";
import { showLocalTimes } from "../site/times.js";

htmx.onLoad(showLocalTimes);
// The links to other pages are at the foot of the list, and a failure is shown at its head.
document.addEventListener("request-failed", () => need("#failure").scrollIntoView(false));
