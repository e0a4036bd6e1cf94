/** @import { State } from "./types.js" */

import { showBanner, showLost } from "./banner.js";
import { showBetweenBombs } from "./between.js";
import { setClock, stopClock } from "./clock.js";
import { byId } from "./dom.js";
import { showEdgework } from "./edgework.js";
import { showFeed } from "./feed.js";
import { showNotes, showQueue, showTop } from "./side.js";
import { resetSlots, showModules } from "./slots.js";
import { play } from "./sound.js";
import { showStatus } from "./status.js";
import { follow } from "./stream.js";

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

function lost() {
  stopClock();
  showLost();
}

function fitWindow() {
  byId("screen").style.setProperty("--scale", String(Math.min(innerWidth / 1920, innerHeight / 1080)));
}

page.classList.toggle("transparent", option("transparent", false));
addEventListener("resize", fitWindow);
fitWindow();
follow(page.dataset.events ?? "", { snapshot, patch, lost });
