// The "?" dialog on every board: the rules, and switches for the coach, sound and vibration.
import { all, need, onClick, openDialog } from "../site/dom.js";
import { teach } from "./coach.js";
import { soundReply } from "./feedback.js";
import { isOn, preferences } from "./preferences.js";

const switches = /** @type {HTMLInputElement[]} */ (all("#help input"));

onClick("[data-help]", () => {
  for (const box of switches) box.checked = isOn(box.name);
  openDialog("#help");
});

for (const box of switches) {
  box.onchange = () => {
    preferences.set(box.name, box.checked);
    if (box.name === "coach") teach();
    else if (box.checked) soundReply({ bulls: "1", cows: "1" });
  };
}

need("#help label:has([name=vibration])").hidden = !("vibrate" in navigator);
