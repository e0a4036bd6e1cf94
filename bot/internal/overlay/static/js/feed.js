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
function feedLine({ player, text = "", urgent, mention, title, tone }) {
  if (player) return html("li", "move", playerName(player), " ", html("code", "", text));
  // The text is the whole line, so it starts with "@mention " or "title: ".
  const lead = mention ? playerName(mention, "@") : title ? html("b", "title", `${title}:`) : undefined;
  const parts = lead ? [lead, " ", ...fieldsOf(text.slice(lead.textContent.length + 1))] : fieldsOf(text);
  return html("li", `answer ${tone ?? (urgent ? "urgent" : "")}`, ...parts);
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
  // Dots and dashes run together in any but a monospaced font.
  if (/\[[.-]+\]|--/.test(clause)) return "unit morse";
  return clause.length > longestClause ? "" : "unit";
}
