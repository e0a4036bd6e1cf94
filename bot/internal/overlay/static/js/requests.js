// What chat has a limited time to answer: the vote, and requests for claimed modules.

/** @import { Take, Vote } from "./types.js" */

import { byId, html, isSwitchedOn, playerName } from "./dom.js";

const shownTakes = 2;

/**
 * A time that runs down for as long as it is on the page.
 * @param {number} ms
 * @param {boolean} running
 */
function countdown(ms, running) {
  const element = html("time", "countdown");
  const ends = performance.now() + ms;
  /** @param {number} left */
  function tick(left) {
    const seconds = Math.ceil(Math.max(0, left) / 1000);
    element.textContent = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
    if (running && left > 0) setTimeout(() => element.isConnected && tick(ends - performance.now()), (left % 1000) + 1);
  }
  tick(ms);
  return element;
}

/** @param {Vote | null} vote */
export function showVote(vote) {
  byId("vote").hidden = !vote;
  byId("vote-time").replaceChildren(...(vote ? [countdown(vote.ms, !vote.stopped)] : []));
  if (!vote) return;
  byId("question").textContent = vote.question;
  byId("yes").textContent = String(vote.yes);
  byId("no").textContent = String(vote.no);
  byId("tally").style.setProperty("--yes", `${(100 * vote.yes) / Math.max(1, vote.yes + vote.no)}%`);
}

/**
 * @param {Take[]} takes
 * @param {boolean} running
 */
export function showTakes(takes, running) {
  const rows = [...takes].sort((a, b) => a.ms - b.ms).slice(0, shownTakes).map(({ module, by, ms }) => {
    const answer = isSwitchedOn("1 mine") ? html("kbd", "", `!${module} mine`) : "a move";
    const request = html("p", "request", playerName(by), html("span", "", `asks for #${module}`), countdown(ms, running));
    return html("div", "take", request, html("p", "advice", "Its owner answers with ", answer));
  });
  const others = takes.length - rows.length;
  byId("takes").hidden = takes.length === 0;
  byId("takes").replaceChildren(...rows, ...(others ? [html("p", "advice", `and ${others} more`)] : []));
}
