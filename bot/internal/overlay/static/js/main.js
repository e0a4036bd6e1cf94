/** @import { State } from "./types.js" */

import { showBanner, showBetweenBombs, showLost } from "./banner.js";
import { setClock, stopClock } from "./clock.js";
import { byId } from "./dom.js";
import { showEdgework } from "./edgework.js";
import { showFeed, showNotes, showQueue, showTop } from "./side.js";
import { resetSlots, showModules } from "./slots.js";
import { play } from "./sound.js";
import { showStatus } from "./status.js";

const retryAfter = 1000;
// The bot pings every 5 s.
const silenceLimit = 15000;

const page = document.documentElement;
const query = new URLSearchParams(location.search.toLowerCase());

/**
 * @param {string} name
 * @param {boolean} byDefault
 */
function option(name, byDefault) {
  const value = query.get(name);
  return value === null ? byDefault : !["0", "false", "no", "off"].includes(value.trim());
}

/** The latest of every part but the modules and the feed, which keep their own. @type {State} */
let state = {};

/** @param {State} change */
function patch(change) {
  const before = state.bomb;
  state = { ...state, ...change };
  if (change.clock) setClock(change.clock, state.bomb?.mode !== "zen");
  if (change.edgework) showEdgework(change.edgework);
  if (change.modules) showModules(change.modules);
  if (change.feed) showFeed(change.feed);
  if (change.queue) showQueue(change.queue);
  if (change.notes) showNotes(change.notes);
  if (change.top) showTop(change.top);
  if (change.bomb) showStatus(change.bomb, before);
  if (change.bomb || change.link || change.hint !== undefined) {
    showBanner(state);
    showBetweenBombs(state);
  }
  if (option("sound", true)) new Set(change.sounds).forEach(play);
}

/** @param {State} whole */
function snapshot(whole) {
  if (whole.build !== page.dataset.build) {
    location.reload();
    return;
  }
  state = {};
  resetSlots();
  showFeed([]);
  patch({ queue: [], notes: [], ...whole });
}

/**
 * Follows the bot's events, and reconnects for ever. EventSource alone would give up after a
 * refusal, and would never notice a connection that was lost without being closed.
 */
function follow() {
  const source = new EventSource(page.dataset.events ?? "");
  let watchdog = setTimeout(reconnect, silenceLimit);

  function reconnect() {
    clearTimeout(watchdog);
    source.close();
    stopClock();
    showLost();
    setTimeout(follow, retryAfter);
  }

  source.addEventListener("error", reconnect);
  for (const name of /** @type {const} */ (["snapshot", "patch", "ping"])) {
    source.addEventListener(name, (event) => {
      clearTimeout(watchdog);
      watchdog = setTimeout(reconnect, silenceLimit);
      if (name === "snapshot") snapshot(JSON.parse(event.data));
      else if (name === "patch") patch(JSON.parse(event.data));
    });
  }
}

function fitWindow() {
  byId("screen").style.setProperty("--scale", String(Math.min(innerWidth / 1920, innerHeight / 1080)));
}

page.classList.toggle("transparent", option("transparent", false));
addEventListener("resize", fitWindow);
fitWindow();
follow();
