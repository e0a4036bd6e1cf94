// The last moves, and the bot's answers.

/** @import { FeedLine } from "./types.js" */

import { byId, html, playerName } from "./dom.js";

// A longer clause is prose, which reads better if it wraps anywhere.
const longestClause = 26;

/** @type {Map<number, HTMLElement>} */
let shown = new Map();

/** @param {FeedLine[]} lines A line without text is one that is shown already. */
export function showFeed(lines) {
  shown = new Map(lines.map((line) => [line.serial, (!line.text && shown.get(line.serial)) || feedLine(line)]));
  byId("feed").replaceChildren(...shown.values());
}

/** @param {FeedLine} line */
function feedLine({ player, text = "", urgent }) {
  if (player) return html("li", "move", playerName(player), " ", html("code", "", text));
  const good = /^(#\d+ [^:]* by \S+ \(\+\d+\)|Bomb defused)/.test(text);
  const bad = /^(Strike \d|Bomb exploded)/.test(text);
  return html("li", `answer ${good ? "good" : bad ? "bad" : urgent ? "urgent" : ""}`, ...answerOf(text));
}

/**
 * Picks out whom or what an answer is about.
 * @param {string} text
 */
function answerOf(text) {
  const [, name, title, rest = text] = text.match(/^(?:@(\S+)|(#\d+ [^:|]+:|Edgework:)) (.*)/s) ?? [];
  if (name) return [playerName(name, "@"), " ", ...fieldsOf(rest)];
  if (title) return [html("b", "title", title), " ", ...fieldsOf(rest)];
  return fieldsOf(rest);
}

/**
 * Keeps each field on one line where it fits, so that "key 2:" stays with its symbol.
 * @param {string} text
 * @returns {(Node | string)[]}
 */
function fieldsOf(text) {
  const fields = [...text.matchAll(/(.+?)(?:( \|\|?| \/\/) |$)/gs)];
  if (fields.length === 1) return clausesOf(text);
  return fields.flatMap(([, field = "", bar = ""]) => [html("span", "unit", ...clausesOf(field), html("span", "bar", bar)), " "]);
}

/**
 * Does the same within a field, so that "2 red" is never read as "2" and "red, 3".
 * @param {string} field
 */
function clausesOf(field) {
  return field
    .split(/(?<=[,;\]]) (?![^[]*\])| (?=[!#]\d)|(?<=:) (?=[^,]*,)/)
    .flatMap((clause, i) => [i ? " " : "", html("span", styleOf(clause), clause)]);
}

/** @param {string} clause */
function styleOf(clause) {
  // Dots and dashes run together in any but a typewriter's face.
  if (/\[[.-]+\]|--/.test(clause)) return "unit signs";
  return clause.length > longestClause ? "" : "unit";
}
