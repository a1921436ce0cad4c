// What the site adds to htmx's requests. If one fails, the element that the nearest `data-failure`
// names says why.
import { need } from "./dom.js";
import { cookie, failure } from "./http.js";

document.addEventListener("htmx:configRequest", ({ detail }) => {
  detail.headers["X-CSRFToken"] = cookie("csrftoken");
});

// Every answer holds the element that was asked for. The sign-in page of a train's Wi-Fi does not.
document.addEventListener("htmx:beforeSwap", ({ detail }) => {
  if (detail.xhr.response.includes(`id="${detail.target.id}"`)) return;
  Object.assign(detail, { shouldSwap: false, isError: true });
});

for (const type of /** @type {const} */ (["responseError", "sendError", "timeout"])) {
  document.addEventListener(`htmx:${type}`, ({ detail: { elt, xhr } }) => {
    const headers = new Headers({ "Content-Type": xhr.getResponseHeader("Content-Type") ?? "" });
    const sentence = failure({ status: xhr.status, headers, text: xhr.response });
    const place = elt.closest("[data-failure]")?.dataset.failure;
    if (place) need(place).replaceChildren(sentence);
    htmx.trigger(elt, "request-failed", { xhr });
  });
}
