// How to play or, if play has stopped, why: the banner along the bottom, and what covers the modules between bombs.

/** @import { State } from "./types.js" */

import { byId, html, withCommands } from "./dom.js";

/** @param {State} state */
export function showBanner({ link, bomb, hint = "" }) {
  byId("listening").hidden = !link?.listen_only;
  if (link && !link.up) {
    show("trouble", "No chat", [link.cause ?? "Connecting to chat.", link.cure].join(" "));
  } else if (bomb?.paused && !bomb.outcome) {
    show("paused", "Paused", bomb.paused);
  } else if (bomb && !bomb.outcome) {
    show("hint", "Play in chat", hint);
  } else {
    show("hint", "Play in chat", "Everyone in chat can help to defuse the next bomb. There is nothing to install.");
  }
}

export function showLost() {
  show("trouble", "Stand by", "The bot is away. The picture returns by itself when it is back.");
}

/**
 * @param {"hint" | "paused" | "trouble"} tone
 * @param {string} headline
 * @param {string} message
 */
function show(tone, headline, message) {
  byId("banner").className = tone;
  byId("headline").textContent = headline;
  byId("message").replaceChildren(...withCommands(message));
}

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
