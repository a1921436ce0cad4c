// Plays every mode but online: each action is a POST that answers with the table.
import { all, need, onClick, say } from "../site/dom.js";
import { codeEntry } from "../site/entry.js";
import { failure, post, swap } from "../site/http.js";
import { confirmed } from "./confirm.js";
import { Notes } from "./notes.js";
import { restore, settle, state } from "./table.js";

const stage = need("#stage");
const url = stage.dataset.url ?? "";
const otherTabs = new BroadcastChannel(url);
const entry = codeEntry();
const notes = new Notes(() => enqueue(saveNotes));

let queue = Promise.resolve();
let waiting = 0;
let failures = 0;

/**
 * Requests go one at a time, so that a fast typist's guesses arrive in order.
 * @param {() => Promise<unknown>} task
 */
function enqueue(task) {
  queue = queue.then(task).then(() => {}, reportError);
}

/** A code typed ahead is for whatever the game wants by the time that it is sent. */
function wanted() {
  return state().phase === "secret" ? "secret" : "guess";
}

function saveNotes() {
  return notes.flush(async (marks) => {
    const response = await post(url, { action: "mark", board: state().boardId ?? "", marks });
    if (!response?.ok) say(failure((await response?.text()) ?? ""), true);
    return Boolean(response?.ok);
  });
}

/**
 * @param {string} action
 * @param {string} [code]
 */
function send(action, code = "") {
  const failuresBefore = failures;
  const options = all("#table input:checked").map((input) =>
    ["name", "value"].map((name) => input.getAttribute(name)),
  );
  const board = state().boardId;
  waiting += 1;
  enqueue(async () => {
    // What was typed behind a refused guess is not played without it.
    if (failures === failuresBefore) {
      await saveNotes();
      const values = {
        ...Object.fromEntries(options),
        action: action === "enter" ? wanted() : action,
        code,
        board: board || state().boardId,
        turn: state().turn,
      };
      const xhr = await swap("POST", url, { source: stage, target: "#table", values });
      otherTabs.postMessage(action);
      if (xhr.status === 200) settle(notes);
      else say(failure(xhr.responseText), true);
      if (xhr.status !== 200 || state().refusal) {
        failures += 1;
        // A code is put back only for the player who typed it.
        if (code && (!board || board === state().boardId)) restore(code);
      }
    }
    waiting -= 1;
  });
}

entry.addEventListener("entry-submit", () => {
  const code = entry.value;
  if (!code && waiting) return; // The second half of a double tap.
  entry.value = "";
  send("enter", code);
});

onClick("[data-action]", async (button) => {
  if (await confirmed(button)) send(button.dataset.action ?? "");
});

/** Another tab may have played on, or hidden a secret that this one shows. */
function refresh() {
  if (state().phase === "secret") return;
  enqueue(async () => {
    await saveNotes();
    const xhr = await swap("GET", url, { source: stage, target: "#table" });
    if (xhr.status === 200) settle(notes);
  });
}

otherTabs.onmessage = refresh;
document.addEventListener("visibilitychange", () => document.hidden || refresh());
window.addEventListener("online", () => enqueue(saveNotes));
window.addEventListener("pagehide", saveNotes);

settle(notes);
enqueue(saveNotes);
