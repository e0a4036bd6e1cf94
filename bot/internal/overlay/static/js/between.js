// What covers the modules between bombs.

/** @import { State } from "./types.js" */

import { byId, html, withCommands } from "./dom.js";

const titles = { defused: "Defused!", exploded: "Boom!", none: "Chat defuses a bomb" };

/** @param {State} state */
export function showBetweenBombs({ bomb, hint = "" }) {
  const outcome = bomb ? bomb.outcome : "none";
  byId("bomb").classList.toggle("empty", !bomb);
  byId("screen").classList.toggle("between-bombs", Boolean(outcome));
  byId("between").hidden = !outcome;
  if (!outcome) return;
  // A light that flashes out of sight would still cost the streamer's CPU.
  for (const picture of byId("places").querySelectorAll("svg")) picture.pauseAnimations();
  byId("between").className = outcome;
  byId("outcome").textContent = titles[outcome];
  const result = bomb?.result ?? "Pick a module, read its manual, and type your move before the clock runs out.";
  byId("result").replaceChildren(...result.split(" | ").map((clause) => html("span", "", clause)));
  byId("next").replaceChildren(...withCommands(hint));
}
