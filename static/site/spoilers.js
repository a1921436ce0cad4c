// "Let them guess here" hides a challenge's secret, in the tabs that are already open too.
import { need } from "./dom.js";
import { isSincePageOpened, onChange, waiting } from "./outbox.js";
import { load, save } from "./storage.js";

const { spoils } = document.body.dataset;

/** @param {import("./send-move.js").Item} item */
const challengeOf = ({ url, move }) => (move.type === "here" ? url.split("?")[0] : "");

function hide() {
  const isBeingAsked = waiting().some(
    (item) => challengeOf(item) && spoils?.startsWith(challengeOf(item)),
  );
  const asked = load("localStorage", "guessing-here");
  const wasAsked = isSincePageOpened(asked?.at) && spoils?.startsWith(asked.challenge);
  need("main").classList.toggle("spoils", isBeingAsked || Boolean(wasAsked));
  // The tab that asked is on its way to the game.
  if (wasAsked && !need("main").matches(".leaving")) location.reload();
}

onChange((item, answer) => {
  if (item && challengeOf(item) && answer?.redirect) {
    save("localStorage", "guessing-here", { challenge: challengeOf(item), at: answer.at });
  }
  if (spoils) setTimeout(hide);
});
if (spoils) {
  document.addEventListener("visibilitychange", hide);
  hide();
}
