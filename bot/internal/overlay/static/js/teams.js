// The teams' health, above the modules. Each side has a shape as well as a colour.

/** @import { Team } from "./types.js" */

import { byId, html } from "./dom.js";

const marks = { good: "★", evil: "▼" };

/** @param {Team["name"]} team */
export const teamMark = (team) => marks[team];

/** @param {Team[]} teams */
export function showTeams(teams) {
  byId("teams").hidden = teams.length === 0;
  const rows = teams.map(({ name, health, start }) => {
    const bar = html("i", "health");
    bar.style.setProperty("--left", `${(100 * Math.max(0, health)) / start}%`);
    const row = html("div", "team", html("span", "", `${marks[name]} ${name}`), bar, html("b", "", String(Math.max(0, health))));
    row.dataset.team = name;
    return row;
  });
  byId("teams").replaceChildren(...rows);
}

/** @param {Team[]} teams */
export function verdictOf(teams) {
  const [first, second] = [...teams].sort((a, b) => b.health - a.health);
  return first && first.health !== second?.health ? `${first.name} wins` : "A draw";
}
