// What the site adds to every htmx request. When a request fails, the reason is shown in the
// element whose selector is in the nearest `data-failure` attribute.
import { need } from "./dom.js";
import { cookie, failure } from "./http.js";

document.addEventListener("htmx:configRequest", ({ detail }) => {
  detail.headers["X-CSRFToken"] = cookie("csrftoken");
});

// A response from this site always contains the target element. Any other response, such as a
// train's Wi-Fi sign-in page, is treated as an error.
document.addEventListener("htmx:beforeSwap", ({ detail }) => {
  if (detail.xhr.response.includes(`id="${detail.target.id}"`)) return;
  Object.assign(detail, { shouldSwap: false, isError: true });
});

/** A failure looks the same everywhere. @param {HTMLElement} place @param {string} sentence */
function showFailure(place, sentence) {
  const styled = document.createElement("div");
  Object.assign(styled, { className: "message problem", textContent: sentence });
  place.replaceChildren(place.matches(".problem") ? sentence : styled);
}

for (const type of /** @type {const} */ (["responseError", "sendError", "timeout"])) {
  document.addEventListener(`htmx:${type}`, ({ detail: { elt, xhr } }) => {
    const headers = new Headers({ "Content-Type": xhr.getResponseHeader("Content-Type") ?? "" });
    const sentence = failure({ status: xhr.status, headers, text: xhr.response });
    const place = elt.closest("[data-failure]")?.dataset.failure;
    if (place) showFailure(need(place), sentence);
    htmx.trigger(elt, "request-failed", { xhr });
  });
}
