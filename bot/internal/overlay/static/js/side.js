// The column beside the bomb.

/** @import { FeedLine, Queued, Standing } from "./types.js" */

import { byId, html } from "./dom.js";
import { panned, squeezed } from "./fit.js";

const shownQueue = 4;
const shownPodium = 3;

/** @type {Map<number, HTMLElement>} */
let feedLines = new Map();

/** @param {FeedLine[]} lines A line without text is one that is shown already. */
export function showFeed(lines) {
  feedLines = new Map(lines.map((line) => [line.serial, (!line.text && feedLines.get(line.serial)) || feedLine(line)]));
  byId("feed").replaceChildren(...feedLines.values());
}

/** @param {FeedLine} line */
function feedLine({ player, text = "", urgent }) {
  if (player) return html("li", "move", playerName(player), " ", html("code", "", text));
  const good = /^(#\d+ [^:]* by \w+ \(\+\d+\)|Bomb defused)/.test(text);
  const bad = /^(Strike \d|Bomb exploded)/.test(text);
  return html("li", `answer ${good ? "good" : bad ? "bad" : urgent ? "urgent" : ""}`, ...clausesOf(text));
}

/**
 * Keeps each clause on one line where it fits, so that "2 red" is never read as "2" and "red, 3".
 * @param {string} text
 */
function clausesOf(text) {
  return text.split(/(?<=[,:|]) /).flatMap((clause, i) => [i ? " " : "", html("span", "clause", clause)]);
}

/**
 * A name in a colour of its own, as in chat.
 * @param {string} name
 */
function playerName(name) {
  const element = html("b", "player", name);
  const hue = [...name.toLowerCase()].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 360, 0);
  element.style.setProperty("--hue", String(hue));
  return element;
}

/** @param {Queued[]} queue */
export function showQueue(queue) {
  byId("waiting").hidden = queue.length === 0;
  byId("queued").textContent = queue.length > shownQueue ? `next ${shownQueue} of ${queue.length}` : "";
  const rows = queue.slice(0, shownQueue).map(({ name, player, command }) =>
    html("li", "", ...(name ? [html("b", "tag", name)] : []), html("code", "", command), playerName(player)),
  );
  byId("queue").replaceChildren(...rows);
}

/** @param {string[]} notes */
export function showNotes(notes) {
  const written = notes.flatMap((note, i) => (note ? [html("div", "note", html("b", "", String(i + 1)), panned(note))] : []));
  byId("notes").style.setProperty("--lines", String(Math.floor(8 / Math.max(1, written.length))));
  byId("notes").replaceChildren(...written);
}

/** @param {Standing[]} top */
export function showTop(top) {
  byId("best").hidden = top.length === 0;
  byId("podium").replaceChildren(...top.slice(0, shownPodium).map(standingRow));
  byId("leaderboard").replaceChildren(...top.map(standingRow));
}

/** @param {Standing} standing */
function standingRow({ rank, name, points }) {
  const medal = html("span", "medal", String(rank));
  medal.dataset.rank = String(rank);
  return html("li", "standing", medal, squeezed("", name), html("b", "", String(points)));
}
