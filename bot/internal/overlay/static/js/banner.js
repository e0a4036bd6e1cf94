// How to play or, if play has stopped, why: the banner along the bottom, and what covers the modules between bombs.

/** @import { Module, State } from "./types.js" */

import { byId, html, withCommands } from "./dom.js";
import { verdictOf } from "./teams.js";

const shownAlerts = 3;

/**
 * @param {State} state
 * @param {Module[]} modules
 */
export function showBanner({ link, bomb, party, hint = "" }, modules) {
  const alerts = modules.filter(({ alert }) => alert);
  byId("listening").hidden = !link?.listen_only;
  if (link && !link.up) {
    show("trouble", "No chat", [link.cause ?? "Connecting to chat.", link.cure].join(" "));
  } else if (bomb?.paused && !bomb.outcome) {
    show("paused", "Paused", bomb.paused);
  } else if (party && !bomb?.outcome) {
    show("hint", "Answer in chat", hint);
  } else if (bomb && !bomb.outcome && alerts.length > 0) {
    show("alert", "Attention", alertsOf(alerts));
  } else if (bomb && !bomb.outcome) {
    show("hint", bomb.mode === "practice" ? "Practice" : "Play in chat", hint);
  } else {
    show("hint", "Play in chat", "Everyone in chat can help to defuse the next bomb. There is nothing to install.");
  }
}

/** @param {Module[]} modules */
function alertsOf(modules) {
  const told = modules.slice(0, shownAlerts).map(({ number, name, alert }) => `#${number} ${name} – ${alert}`);
  const others = modules.length - told.length;
  return [...told, ...(others ? [`${others} more`] : [])].join(" ◆ ");
}

export function showLost(cause = "The bot is away. The picture returns by itself when it is back.") {
  show("trouble", "Stand by", cause);
}

/**
 * @param {"hint" | "alert" | "paused" | "trouble"} tone
 * @param {string} headline
 * @param {string} message
 */
function show(tone, headline, message) {
  byId("banner").className = tone;
  byId("headline").textContent = headline;
  byId("message").replaceChildren(...withCommands(message));
}

const titles = { defused: "Defused!", exploded: "Boom!", stopped: "Stopped", none: "Chat defuses a bomb" };

/** @param {State} state */
export function showBetweenBombs({ bomb, clock, teams = [], hint = "" }) {
  const outcome = bomb ? bomb.outcome : "none";
  byId("bomb").classList.toggle("empty", !bomb);
  byId("screen").classList.toggle("between-bombs", Boolean(outcome));
  byId("between").hidden = !outcome;
  if (!outcome) return;
  // The healthier team also wins a bomb that is solved or runs out of time.
  const ending = teams.length > 0 && (outcome === "defused" || clock?.ms === 0) ? "won" : outcome;
  byId("between").className = ending;
  byId("outcome").textContent = ending === "won" ? verdictOf(teams) : titles[ending];
  const result = bomb?.result ?? "The bot shows the rules of each puzzle. Type your answer in chat before the clock runs out.";
  byId("result").replaceChildren(...result.split(" | ").map((clause) => html("span", "", clause)));
  byId("next").replaceChildren(...withCommands(hint));
}
