import { onClick } from "../site/dom.js";
import { showLocalTimes } from "../site/times.js";

showLocalTimes();
document.addEventListener("htmx:load", showLocalTimes);
onClick("#keep textarea", (link) => /** @type {HTMLTextAreaElement} */ (link).select());
