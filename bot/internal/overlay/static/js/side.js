// The queue, the notes and the best players.

/** @import { Queued, Standing } from "./types.js" */

import { byId, html, playerName } from "./dom.js";
import { panned, squeezed } from "./fit.js";

const shownQueue = 4;
const shownPodium = 3;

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

/** @param {Standing[]} standings */
export function showTop(standings) {
  // A newcomer whose only move struck is not put on show for it.
  const top = standings.filter(({ points }) => points > 0);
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
