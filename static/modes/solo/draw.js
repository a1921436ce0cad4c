// Draws a solo game by cloning samples: rows and panels that the server rendered into a
// `<template>`. So each part is designed once, in the server's templates.
import { showNotes } from "../../board/notes.js";
import { whatFits } from "../../board/rules.js";
import { setup } from "../../board/setup.js";
import { settle, state } from "../../board/table.js";
import { all, grouped, need, sample } from "../../site/dom.js";
import { codeEntry } from "../../site/entry.js";
import { endingOf, rowsOf, secretOf } from "./game.js";

/** @typedef {import("./game.js").Game} Game */

const { lang } = document.documentElement;

/**
 * A copy of a sample that mentions a number, in the right plural form and with the number filled
 * in.
 * @param {string} name
 * @param {number} number
 */
function counted(name, number) {
  const plural = new Intl.PluralRules(lang).select(number) === "one" ? "one" : "other";
  const copy = sample("#samples", `[data-sample="${name} ${plural}"]`);
  for (const slot of all("[data-slot]", copy)) slot.textContent = grouped(number);
  return copy;
}

/** @param {Game} game */
function drawRows(game) {
  const list = need('#table [data-board="mine"]');
  const [rows, drawn] = [rowsOf(game), all("[data-guess]", list)];
  const differs = drawn.findIndex(({ dataset }, index) => {
    const row = rows[index];
    return (
      `${dataset.guess} ${dataset.bulls} ${dataset.cows}` !==
      `${row?.guess} ${row?.bulls} ${row?.cows}`
    );
  });
  const kept = differs < 0 ? drawn.length : differs;
  for (const row of drawn.slice(kept)) row.remove();
  for (const { guess, bulls, cows } of rows.slice(kept)) {
    const row = sample("#samples", `[data-bulls="${bulls}"][data-cows="${cows}"]`);
    row.dataset.guess = guess;
    row.classList.toggle("wins", bulls === setup.length);
    codeEntry().draw(need(".code", row), guess);
    list.append(row);
  }
}

/** @param {Game} game */
function drawResult(game) {
  const [ending, [drawn]] = [endingOf(game), all("#table .panel")];
  const review = all("a[href]", drawn ?? need("#table"))[0]?.getAttribute("href");
  if (drawn && ending && review?.includes(game.id)) return;
  drawn?.remove();
  if (!ending) return;
  const panel = need(".panel", counted(ending, game.guesses.length));
  codeEntry().draw(need(".secret .code", panel), secretOf(game));
  const hints = game.hints
    ? counted("hints", game.hints)
    : sample("#samples", '[data-sample="hints none"]');
  need("[data-hints]", panel).replaceChildren(...hints.childNodes);
  const link = need("[data-review]", panel);
  const address = link.getAttribute("href")?.replace(/[0-]{36}/, game.id) ?? "";
  link.setAttribute("href", address);
  const { lang } = document.documentElement;
  need("#brief-line", panel).setAttribute("hx-get", `${address}?brief=${lang}`);
  need("#table").append(panel);
}

let lastHint = { position: "", sentence: "", text: "" };

/**
 * What the last hint found, in the form of the table's `data-message` and `data-hint`.
 * @param {Game} game
 */
function hintOf(game) {
  if (endingOf(game) || !game.hintedTurn) return { message: "", hint: "" };
  const rows = rowsOf(game).slice(0, game.hintedTurn - 1);
  const position = JSON.stringify(rows);
  if (lastHint.position !== position) {
    const { count, present, places } = whatFits(setup, rows);
    const sentence = counted("left", count).textContent?.trim() ?? "";
    lastHint = { position, sentence, text: `${present}|${places}` };
  }
  const isThisTurn = game.hintedTurn === game.guesses.length + 1;
  return { message: isThisTurn ? lastHint.sentence : "", hint: lastHint.text };
}

/** @param {Game} game */
export function draw(game) {
  drawRows(game);
  drawResult(game);
  Object.assign(state(), {
    boardId: game.id,
    phase: endingOf(game) ? "idle" : "guess",
    turn: game.guesses.length + 1,
    ...hintOf(game),
  });
  delete state().refusal;
  showNotes(game.notes);
  settle();
}
