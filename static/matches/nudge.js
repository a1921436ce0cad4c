// Shares or copies "Your turn" and the match's link, to send to a rival who gets no notifications.
import { need, onClick, say } from "../site/dom.js";

const { nudge = "", link, copied, copyThis } = need("#words").dataset;

onClick("[data-nudge]", async () => {
  try {
    if ("share" in navigator) return await navigator.share({ text: nudge, url: link });
  } catch (error) {
    if (error instanceof DOMException && error.name === "AbortError") return;
  }
  try {
    await navigator.clipboard.writeText(`${nudge}\n${link}`);
    say(copied);
  } catch {
    say(`${copyThis} ${link}`); // There is no clipboard over plain HTTP.
  }
});
