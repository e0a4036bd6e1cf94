// The cards: the rules that chat has asked for, and the readings that have to be copied down.

/** @import { Card, Readings } from "./types.js" */
import { byId, html, panned } from "./dom.js";
import { fieldsOf } from "./side.js";

// Type below the smallest size cannot be read at 720p, so a longer card scrolls by itself.
const smallestType = 18;

/**
 * Fills a card, in the largest type that fits.
 * @param {HTMLElement} card
 * @param {string} title
 * @param {HTMLElement} content
 * @param {number} largestType
 */
function fill(card, title, content, largestType) {
  const frame = panned(content);
  card.replaceChildren(html("h2", "", title), frame);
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
  if (!card) return;
  const content = html("div", "");
  // This is the bot's own drawing, with no viewer's text in it.
  content.innerHTML = card.html;
  fill(byId("card"), card.title, content, 36);
}

/** @param {Readings[]} groups */
export function showReadings(groups) {
  byId("readings").hidden = groups.length === 0;
  const lines = groups.flatMap(({ title, lines }) => [html("b", "title", title), ...lines.map((line) => html("p", "", ...fieldsOf(line)))]);
  fill(byId("readings"), "To copy down", html("div", "", ...lines), 21);
}
