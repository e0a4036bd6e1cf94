// The displays at the top of the bomb: its state, strikes and solves.

/** @import { Bomb } from "./types.js" */

import { byId, glow, html, shake } from "./dom.js";

const mostCrosses = 5;

/**
 * @param {Bomb} bomb
 * @param {Bomb} [before]
 */
export function showStatus(bomb, before) {
  const element = byId("bomb");
  element.dataset.state = bomb.outcome ?? (bomb.paused ? "paused" : bomb.mode);
  byId("status").textContent = statusOf(bomb);
  byId("strikes").replaceChildren(...crossesOf(bomb));
  byId("strikes").setAttribute("aria-label", `${bomb.strikes} strikes`);
  byId("solved").textContent = `${bomb.solved}/${bomb.size} solved`;
  byId("progress").style.setProperty("--done", `${(100 * bomb.solved) / bomb.size}%`);
  if (!before) return;
  if (bomb.strikes > before.strikes || (bomb.outcome === "exploded" && !before.outcome)) {
    shake(element);
    glow(element, "var(--red)");
  } else if (bomb.outcome === "defused" && !before.outcome) {
    glow(element, "var(--green)");
  }
}

/** @param {Bomb} bomb */
function statusOf(bomb) {
  if (bomb.outcome) return bomb.outcome === "won" ? "game over" : bomb.outcome;
  if (bomb.paused) return "paused";
  if (bomb.mode === "time") return `time mode ×${(bomb.multiplier ?? 0).toFixed(1)}`;
  return { normal: `bomb ${bomb.number}`, zen: "zen mode", practice: "practice", vs: "good vs evil", party: "party" }[bomb.mode];
}

/** @param {Bomb} bomb */
function crossesOf({ strikes, strike_limit: limit }) {
  /** @param {boolean} struck */
  const cross = (struck) => html("i", struck ? "cross struck" : "cross", struck ? "✖" : "");
  if (limit > 0 && limit <= mostCrosses) return Array.from({ length: limit }, (_, i) => cross(i < strikes));
  return [html("i", strikes ? "cross struck" : "cross", "✖"), html("b", "", limit ? `${strikes}/${limit}` : String(strikes))];
}
