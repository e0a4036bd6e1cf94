// The banner along the bottom: how to play or, if play has stopped, why.

/** @import { State } from "./types.js" */

import { byId, withCommands } from "./dom.js";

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
