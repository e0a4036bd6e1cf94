// The rules that chat has asked for.

/** @import { Card } from "./types.js" */
import { byId, html, panned } from "./dom.js";

// Type below the smallest size cannot be read at 720p, so a longer card scrolls by itself.
const largestType = 36;
const smallestType = 18;

/**
 * Puts rules in a box, in the largest type that fits.
 * @param {HTMLElement} box
 * @param {string} title
 * @param {string} markup The bot's own drawing, with no viewer's text in it.
 */
export function fillWithRules(box, title, markup) {
  const content = html("div", "");
  content.innerHTML = markup;
  const frame = panned(content);
  box.replaceChildren(html("h2", "", title), frame);
  for (let size = largestType; size >= smallestType; size--) {
    content.style.fontSize = `${size}px`;
    if (content.offsetHeight <= frame.clientHeight) break;
  }
}

/** @param {Card | null} card */
export function showCard(card) {
  byId("card").hidden = !card;
  for (const place of byId("places").children) {
    place.classList.toggle("carded", place instanceof HTMLElement && place.dataset.number === String(card?.module));
  }
  if (card) fillWithRules(byId("card"), card.title, card.html);
}
