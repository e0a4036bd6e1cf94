// A party: who has answered, the reveal at each close, the standings and the podium.

/** @import { Guest, Party, Reveal } from "./types.js" */

import { byId, html, playerName, squeezed } from "./dom.js";
import { standingRow } from "./side.js";

const shownGuests = 6;

/** The names on show, which keep their elements so that only a new one pops in. @type {Map<string, HTMLElement>} */
let names = new Map();
let revealed = "";

/** @param {Party | null} party */
export function showParty(party) {
  byId("screen").classList.toggle("party", Boolean(party));
  byId("answers").hidden = !party;
  byId("guests").hidden = !party?.standings.length;
  byId("winners").hidden = !party?.standings.length;
  showReveal(party && !party.open && party.reveal?.question === party.question ? party.reveal : null);
  if (!party) return;
  byId("answered").textContent = party.answered ? String(party.answered) : "be the first";
  showNames(party.names);
  byId("guest-list").replaceChildren(...party.standings.slice(0, shownGuests).map(guestRow));
  byId("winners").replaceChildren(...party.standings.slice(0, 3).map(podiumStep));
}

/** @param {string[]} latest */
function showNames(latest) {
  names.forEach((element, name) => latest.includes(name) || element.remove());
  const before = names;
  names = new Map(latest.map((name) => [name, before.get(name) ?? playerName(name)]));
  names.forEach((element) => element.isConnected || byId("names").prepend(element));
}

/** @param {Reveal | null} reveal */
function showReveal(reveal) {
  const box = byId("reveal");
  box.hidden = !reveal;
  if (!reveal || JSON.stringify(reveal) === revealed) return;
  revealed = JSON.stringify(reveal);
  const most = Math.max(1, ...reveal.bars.map(({ count }) => count));
  const bars = reveal.bars.map(({ label, count, right }) => {
    const fill = html("i", "");
    fill.style.width = `${(100 * count) / most}%`;
    return html("li", right ? "right" : "", squeezed("", label), html("span", "track", fill), html("b", "", String(count)));
  });
  box.className = reveal.missed ? "missed" : "right";
  box.replaceChildren(
    html("h1", "", reveal.missed ? "Missed" : "Right!"),
    html("p", "solution", reveal.missed ? `It was ${reveal.answer}` : reveal.answer),
    html("ol", "bars", ...bars),
    html("p", "count", reveal.count),
    html("p", "reason", reveal.reason),
  );
}

/**
 * @param {Guest} guest
 * @param {number} place
 */
function guestRow({ name, points, streak }, place) {
  const row = standingRow({ rank: place + 1, name, points });
  row.lastElementChild?.prepend(html("i", "streak", streak > 1 ? `${streak} in a row` : ""));
  return row;
}

/**
 * @param {Guest} guest
 * @param {number} place
 */
function podiumStep({ name, points }, place) {
  return html("li", "", squeezed("", name), html("div", "block", html("b", "", String(place + 1)), `${points} points`));
}
