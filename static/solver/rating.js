// As soon as the entry row is full, asks the server how good the guess is. No reply is needed.
import { need } from "../site/dom.js";
import { read } from "./form.js";
import { address } from "./position.js";

const rater = need("#rater");
let asked = "";

function question() {
  const { guess, edit } = read();
  const isFull = guess.length === address.shape.length;
  return isFull ? `${address.url}&${new URLSearchParams({ rate: guess, edit })}` : "";
}

function ask() {
  if (question() === asked) return;
  asked = question();
  need("#rating").replaceChildren();
  htmx.trigger(rater, asked ? "rate" : "htmx:abort");
}

rater.addEventListener("htmx:configRequest", (event) => {
  event.stopPropagation(); // Otherwise position.js would replace this request's path.
  event.detail.path = asked;
  if (!asked) event.preventDefault();
});
rater.addEventListener("htmx:beforeSwap", ({ detail }) => {
  detail.shouldSwap &&= detail.pathInfo.finalRequestPath === asked;
});
rater.addEventListener("request-failed", (event) => event.stopPropagation());

for (const change of ["entry-change", "entry-written", "position-change"]) {
  document.addEventListener(change, ask);
}
