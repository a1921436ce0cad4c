// What a reader can and cannot see of a page. Each check returns its faults, in words.
(() => {
  const SLACK = 1.5;
  const BOXES = "button, .choices, .side, .card, .panel";
  const shown = (element) =>
    element.checkVisibility({ visibilityProperty: true }) &&
    !element.closest(".unseen, .skip, .visually-hidden");
  const around = (element) => (element ? [element, ...around(element.parentElement)] : []);
  const isOutside = (box, frame, sides) =>
    sides.some((side) => (box[side] - frame[side]) * (/left|top/.test(side) ? -1 : 1) > SLACK);

  /** The last that each selector matches is on the screen whole, with nothing over it. */
  function outOfView(selectors) {
    return selectors.flatMap((selector) => {
      const element = [...document.querySelectorAll(selector)].at(-1);
      if (!element || !shown(element)) return [`${selector} is not shown`];
      const { left, top, width, height } = element.getBoundingClientRect();
      const owner = element.closest(".row") ?? element; // A row has a button spread over it.
      const isSeen = (y) => owner.contains(document.elementFromPoint(left + width / 2, y));
      return isSeen(top + 2) && isSeen(top + height - 2) ? [] : [`${selector} is out of view`];
    });
  }

  /** Each line of text, without the room above and below its letters. */
  function lines() {
    const found = [];
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    while (walker.nextNode()) {
      const { parentElement: element, data } = walker.currentNode;
      if (!data.trim() || !shown(element)) continue;
      if (around(element).some((each) => getComputedStyle(each).clipPath !== "none")) continue;
      const range = document.createRange();
      range.selectNode(walker.currentNode);
      for (const { x, y, width, height } of range.getClientRects()) {
        const box = new DOMRect(x, y + height / 4, width, height / 2);
        found.push({ node: walker.currentNode, element, box, text: data.trim().slice(0, 30) });
      }
    }
    return found;
  }

  function isCutOff({ element, box }) {
    if (element.closest(".wide")) return false; // A table that is made to scroll sideways.
    const ancestors = around(element);
    if (ancestors.some((each) => getComputedStyle(each).textOverflow === "ellipsis")) return false;
    if (isOutside(box, document.body.getBoundingClientRect(), ["left", "right"])) return true;
    for (const each of ancestors) {
      const { overflowY } = getComputedStyle(each);
      if (overflowY === "visible" && !each.matches(BOXES)) continue;
      const sides = overflowY === "auto" ? ["left", "right"] : ["left", "right", "top", "bottom"];
      if (isOutside(box, each.getBoundingClientRect(), sides)) return true;
      if (overflowY === "auto") return false;
    }
    return false;
  }

  /** Rows scroll out of the sheet, and under its headings. */
  function isScrolledAway({ element, box }) {
    const sheet = element.closest(".sheet");
    if (!sheet || element.closest("header, .columns")) return false;
    const { top, bottom } = sheet.getBoundingClientRect();
    const board = element.closest(".side") ?? sheet; // In a duel, one heading may be the taller.
    const heading = board.querySelector("header, .columns")?.getBoundingClientRect().height ?? 0;
    return isOutside(box, { top: top + heading, bottom }, ["top", "bottom"]);
  }

  function overlap(a, b) {
    const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
    return across > SLACK && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > SLACK;
  }

  function cutOff(within = "html", all = lines()) {
    const cut = all.filter((line) => line.element.closest(within) && isCutOff(line));
    return [...new Set(cut.map(({ text }) => `"${text}" is cut off`))];
  }

  /** A dialog and the menu are meant to cover the page. */
  const layerOf = ({ element }) => element.closest("dialog, #menu");

  function overprinted(all = lines()) {
    const faults = [];
    const seen = all.filter((line) => !isScrolledAway(line));
    for (const [index, one] of seen.entries()) {
      // A line that ends in an ellipsis is reported twice, and is no fault.
      const others = seen.slice(index + 1).filter(({ node }) => node !== one.node);
      const under = others.find(
        (other) => overlap(one.box, other.box) && layerOf(one) === layerOf(other),
      );
      if (under) faults.push(`"${one.text}" overprints "${under.text}"`);
    }
    return [...new Set(faults)];
  }

  function spoiledText() {
    const all = lines();
    return [...cutOff("html", all), ...overprinted(all)];
  }

  window.layout = { cutOff, outOfView, overprinted, spoiledText };
})();
