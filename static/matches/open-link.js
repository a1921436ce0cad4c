// Opens a pasted link to this site, since an app on the Home Screen has no address bar. Whatever
// follows the link's # stays in the browser.
import { fill, need, say } from "../site/dom.js";

const form = need("#open-link");
const field = /** @type {HTMLInputElement} */ (need("#link"));
const { noLink, otherSite = "", damaged } = form.dataset;

/**
 * A whole message may be pasted, with words and punctuation around its link.
 * @param {string} text
 * @returns {URL[]}
 */
function linksIn(text) {
  const whole = text.startsWith(`${location.host}/`) ? `https://${text}` : text;
  return (whole.match(/https?:\/\/[!-~]+/gi) ?? []).flatMap((found) => {
    try {
      return [new URL(found.replace(/[.,!?)>\]"']+$/, ""))];
    } catch {
      return [];
    }
  });
}

form.addEventListener("submit", (event) => {
  event.preventDefault();
  const links = linksIn(field.value.trim());
  const link = links.find(({ host }) => host === location.host);
  if (!link) return say(links.length ? fill(otherSite, { host: location.host }) : noLink, true);
  const sent = link.pathname + link.search;
  // Some apps escape the #. Opening such a link would send its secret to the server.
  if (/(secret|salt)(=|%(25)*3D)/i.test(sent)) return say(damaged, true);
  field.value = "";
  say("");
  location.assign(location.origin + sent + link.hash);
});
