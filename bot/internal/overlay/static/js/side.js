// The column beside the bomb: the queue, the notes, the best players and the feed of moves and answers.

/** @import { FeedLine, Queued, Standing } from "./types.js" */

import { byId, html, panned, playerName, squeezed } from "./dom.js";

const shownQueue = 4;
const shownPodium = 3;

/** @param {Queued[]} queue */
export function showQueue(queue) {
  byId("waiting").hidden = queue.length === 0;
  byId("queued").textContent = queue.length > shownQueue ? `next ${shownQueue} of ${queue.length}` : "";
  const rows = queue.slice(0, shownQueue).map(({ name, player, command, for_boss: forBoss }) => {
    const tags = forBoss ? [html("b", "tag for-boss", "waits for boss")] : name ? [html("b", "tag", name)] : [];
    return html("li", "", ...tags, html("code", "", command), playerName(player));
  });
  byId("queue").replaceChildren(...rows);
}

/** @param {string[]} notes */
export function showNotes(notes) {
  const written = notes.flatMap((note, i) => (note ? [html("div", "note", html("b", "", String(i + 1)), panned(html("p", "", note)))] : []));
  byId("notes").style.setProperty("--lines", String(Math.floor(8 / Math.max(1, written.length))));
  byId("notes").replaceChildren(...written);
}

/** @param {Standing[]} standings */
export function showTop(standings) {
  // A newcomer whose only move struck is not put on show for it.
  const top = standings.filter(({ points }) => points > 0);
  byId("best").hidden = top.length === 0;
  byId("podium").replaceChildren(...top.slice(0, shownPodium).map(standingRow));
  byId("leaderboard").replaceChildren(...top.map(standingRow));
}

/** @param {Pick<Standing, "rank" | "name" | "points">} standing */
export function standingRow({ rank, name, points }) {
  const medal = html("span", "medal", String(rank));
  medal.dataset.rank = String(rank);
  return html("li", "standing", medal, squeezed("", name), html("b", "", String(points)));
}

// A longer clause is prose, which reads better if it wraps anywhere.
const longestClause = 26;

/** @type {Map<number, HTMLElement>} */
let shown = new Map();

/** @param {FeedLine[]} lines A line without text is one that is shown already. */
export function showFeed(lines) {
  shown = new Map(lines.map((line) => [line.serial, (!line.text && shown.get(line.serial)) || feedLine(line)]));
  byId("feed").replaceChildren(...[...shown.values()].reverse());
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
export function fieldsOf(text) {
  const fields = [...text.matchAll(/(.+?)(?:( \|\|?| \/\/) |$)/gs)];
  if (fields.length === 1) return clausesOf(text);
  return fields.flatMap(([, field = "", bar = ""], i) => {
    // A long first field runs on from the name before it.
    const unit = html("span", i === 0 && field.length > longestClause ? "" : "unit", ...clausesOf(field));
    // Inside the last clause, the bar cannot wrap to a line of its own.
    unit.lastElementChild?.append(html("span", "bar", bar));
    return [unit, " "];
  });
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
  if (clause.includes("://")) return "address";
  return clause.length > longestClause ? "" : "unit";
}
