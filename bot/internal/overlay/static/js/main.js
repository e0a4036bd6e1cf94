/** @import { State } from "./types.js" */

import { showBanner, showBetweenBombs, showLost } from "./banner.js";
import { showCard, showReadings } from "./card.js";
import { showChecklist } from "./checklist.js";
import { setClock, stopClock } from "./clock.js";
import { byId } from "./dom.js";
import { showEdgework } from "./edgework.js";
import { showParty } from "./party.js";
import { showTakes, showVote } from "./requests.js";
import { showFeed, showNotes, showQueue, showTop } from "./side.js";
import { animatePictures, resetSlots, showModules, shownModules } from "./slots.js";
import { play } from "./sound.js";
import { showStatus } from "./status.js";
import { showTeams } from "./teams.js";

const retryAfter = 1000;
// The bot pings every 5 s.
const silenceLimit = 15000;
// The code with which the bot closes a WebSocket that it has no place for.
const tryAgainLater = 1013;
const widestPhone = 700;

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
  // A question's clock needs no hundredths.
  if (change.clock) setClock(change.clock, !state.bomb?.counts_up && !state.party);
  if (change.party !== undefined) showParty(change.party);
  if (change.edgework) showEdgework(change.edgework);
  const recarded = change.card !== undefined;
  if (change.modules || recarded) showModules(change.modules ?? [], Boolean(state.card));
  if (change.readings) showReadings(change.readings);
  if (change.feed) showFeed(change.feed);
  if (change.queue) showQueue(change.queue);
  if (change.notes) showNotes(change.notes);
  if (change.top) showTop(change.top);
  if (change.bomb) showStatus(change.bomb, before);
  if (change.teams) showTeams(change.teams);
  if (change.vote !== undefined) showVote(change.vote);
  if (change.takes || change.clock) showTakes(state.takes ?? [], Boolean(state.clock?.rate));
  if (change.checklist !== undefined || recarded) showChecklist(state.checklist ?? null, state.card ? [] : shownModules());
  if (recarded) showCard(state.card ?? null);
  if (change.bomb || change.link || change.hint !== undefined || change.modules) showBanner(state, shownModules());
  if (change.bomb || change.link || change.hint !== undefined || change.teams || change.clock) showBetweenBombs(state);
  // A light that flashes out of sight would still cost the streamer's CPU.
  if (change.bomb || change.modules) animatePictures(!state.bomb?.outcome);
  if (option("sound", true)) new Set(change.sounds).forEach(play);
}

/** @param {State} whole */
function snapshot(whole) {
  if (whole.build !== page.dataset.build) {
    location.reload();
    return;
  }
  state = {};
  page.classList.toggle("off", Boolean(whole.off));
  resetSlots();
  showFeed([]);
  patch({ readings: [], queue: [], notes: [], takes: [], teams: [], vote: null, checklist: null, card: null, party: null, ...whole });
}

/** Follows the bot's events, and reconnects for ever, even if a connection is lost without being closed. */
function follow() {
  const socket = new WebSocket(`${location.origin.replace("http", "ws")}${location.pathname}/events`);
  let watchdog = setTimeout(reconnect, silenceLimit);

  /** @param {CloseEvent} [closed] Its reason is the bot's, if that refused the page. */
  function reconnect(closed) {
    clearTimeout(watchdog);
    socket.onclose = socket.onmessage = null;
    socket.close();
    stopClock();
    showVote(null);
    showTakes([], false);
    showLost(closed?.code === tryAgainLater ? closed.reason : undefined);
    setTimeout(follow, retryAfter);
  }

  socket.onclose = reconnect;
  socket.onmessage = ({ data }) => {
    clearTimeout(watchdog);
    watchdog = setTimeout(reconnect, silenceLimit);
    const [, name, json = ""] = /^event: (\w+)\ndata: (.*)/s.exec(data) ?? [];
    if (name === "snapshot") snapshot(JSON.parse(json));
    else if (name === "patch") patch(JSON.parse(json));
  };
}

/** An upright phone gets one column that scrolls, and anything else the whole picture. */
function fitWindow() {
  const { clientWidth: width, clientHeight: height } = page;
  const isPhone = width <= widestPhone && height > width;
  page.classList.toggle("phone", isPhone);
  const screen = byId("screen");
  screen.style.setProperty("--scale", String(isPhone ? width / screen.offsetWidth : Math.min(width / 1920, height / 1080)));
}

page.classList.toggle("transparent", option("transparent", false));
addEventListener("resize", fitWindow);
fitWindow();
follow();
