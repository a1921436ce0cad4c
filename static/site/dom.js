/**
 * An element that the page is known to have.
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
 * An element as a screen reader would say it.
 * @param {Node} node
 * @returns {string}
 */
export function spoken(node) {
  if (!(node instanceof Element)) return node.textContent?.trim() ?? "";
  const parts = [...node.childNodes].map(spoken).filter(Boolean);
  return node.getAttribute("aria-label") ?? parts.join(" ");
}

/**
 * Tells a screen reader what has just changed.
 * @param {string[]} sentences
 */
export function announce(sentences) {
  if (sentences.length) need("#announcer").textContent = sentences.join(". ");
}
