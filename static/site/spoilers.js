// When a setter presses "Let them guess here", a friend takes the device. This hides the
// challenge's secret, even in tabs that are already open.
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
  // The tab where the button was pressed is already leaving for the game, so it is not reloaded.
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
