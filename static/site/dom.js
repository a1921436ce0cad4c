/**
 * Finds an element that the page must have, and throws if it is missing.
 * @param {string} selector
 * @param {ParentNode} [within]
 * @returns {HTMLElement}
 */
export function need(selector, within = document) {
  const element = within.querySelector(selector);
  if (!(element instanceof HTMLElement)) throw new Error(`The page has no ${selector}`);
  return element;
}

/**
 * @param {string} selector
 * @param {ParentNode} [within]
 * @returns {HTMLElement[]}
 */
export function all(selector, within = document) {
  return [...within.querySelectorAll(selector)].filter((found) => found instanceof HTMLElement);
}

/**
 * Handles clicks on matching elements, including those that arrive later.
 * @param {string} selector
 * @param {(element: HTMLElement) => void} handle
 */
export function onClick(selector, handle) {
  document.addEventListener("click", ({ target }) => {
    const element = target instanceof Element && target.closest(selector);
    if (element instanceof HTMLElement) handle(element);
  });
}

/**
 * Shows a sentence by the keypad. Sentences come from the templates, already translated.
 * @param {string | undefined} sentence
 * @param {boolean} [isProblem]
 */
export function say(sentence, isProblem = false) {
  const message = need("#message");
  if (isProblem || message.textContent !== sentence) message.textContent = sentence ?? "";
  message.classList.toggle("problem", isProblem);
}

/**
 * The text of a node as a screen reader would say it, leaving out buttons.
 * @param {Node} node
 * @returns {string}
 */
export function spoken(node) {
  if (!(node instanceof Element)) return node.textContent?.trim() ?? "";
  if (node.matches("button")) return "";
  const parts = [...node.childNodes].map(spoken).filter(Boolean);
  return node.getAttribute("aria-label") ?? parts.join(" ");
}

/**
 * Joins sentences, putting a full stop between two of them where the first has none.
 * @param {string[]} sentences
 */
export function inTurn(sentences) {
  const isStopped = (/** @type {string} */ sentence) => /[.!?…。！？]$/.test(sentence);
  return sentences
    .map((each, index) => (isStopped(each) || index === sentences.length - 1 ? each : `${each}.`))
    .join(" ");
}

/**
 * Tells a screen reader what has just changed.
 * @param {string[]} sentences
 */
export function announce(sentences) {
  if (sentences.length) need("#announcer").textContent = inTurn(sentences);
}

/**
 * Reads the data that Django's `json_script` put in the page.
 * @param {string} selector
 */
export function embedded(selector) {
  return JSON.parse(need(selector).textContent ?? "");
}

/**
 * A copy of part of a `<template>`.
 * @param {string} template
 * @param {string} part
 */
export function sample(template, part) {
  const { content } = /** @type {HTMLTemplateElement} */ (need(template));
  return document.importNode(need(part, content), true);
}

/**
 * Fills a sentence's placeholders. They are written `%(name)s`, or `{name}` in a sentence that
 * comes from a template.
 * @param {string} sentence
 * @param {Record<string, unknown>} values
 */
export function fill(sentence, values) {
  return sentence.replace(/%\((\w+)\)s|\{(\w+)\}/g, (_, one, other) =>
    String(values[one ?? other]),
  );
}

/**
 * Writes a whole number as the server does. The browser's own format differs in Spanish.
 * @param {number} number
 */
export function grouped(number) {
  const separator = document.body.dataset.thousand?.replace(/\d/g, "") ?? "";
  return number.toLocaleString("en").replaceAll(",", separator);
}

/**
 * Opens a modal dialog. A tap outside the dialog closes it, unless that tap is the second half of a
 * double tap that opened it.
 * @param {string} selector
 */
export function openDialog(selector) {
  const dialog = /** @type {HTMLDialogElement} */ (need(selector));
  const openedAt = performance.now();
  dialog.onclick = ({ target, clientX: x, clientY: y, timeStamp }) => {
    const { left, right, top, bottom } = dialog.getBoundingClientRect();
    const isBeside = target === dialog && (x < left || x > right || y < top || y > bottom);
    if (isBeside && timeStamp - openedAt > 600) dialog.close();
  };
  dialog.showModal();
}
