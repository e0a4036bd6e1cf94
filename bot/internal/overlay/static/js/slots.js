// The modules: large places with pictures, and tiles for the rest.

/** @import { Module } from "./types.js" */

import { byId, glow, html, squeezed } from "./dom.js";
import { teamMark } from "./teams.js";

/** @typedef {{module: Module, tile: HTMLElement, place?: HTMLElement}} Slot */

/** @type {Map<number, Slot>} */
const slots = new Map();

export function resetSlots() {
  slots.clear();
  byId("places").replaceChildren();
  byId("tiles").replaceChildren();
}

export const shownModules = () => [...slots.values()].map(({ module }) => module);

/** @param {boolean} running */
export function animatePictures(running) {
  for (const picture of byId("places").querySelectorAll("svg")) {
    if (running) picture.unpauseAnimations();
    else picture.pauseAnimations();
  }
}

const vacantPlace = () => html("div", "place vacant");

/**
 * @param {Module[]} changed
 * @param {boolean} besideCard
 */
export function showModules(changed, besideCard) {
  const updates = changed.map((module) => {
    const slot = slots.get(module.number) ?? { module, tile: byId("tiles").appendChild(html("div", "tile label")) };
    const before = slot.module;
    slot.module = module;
    slots.set(module.number, slot);
    // Places are freed first, so that a module keeps its place and a newly large one takes a free one.
    // The element goes too, since it may still glow for the module that had it.
    if (!module.large) {
      slot.place?.replaceWith(vacantPlace());
      slot.place = undefined;
    }
    return { slot, before };
  });
  layOut(slots.size, shownModules().filter(({ large }) => large).length, besideCard);
  for (const { slot, before } of updates) show(slot, before);
}

// A bomb of more has one row of places.
const mostForTwoRows = 22;

/**
 * Alerts can change the number of large modules while a bomb runs.
 * @param {number} size
 * @param {number} large
 * @param {boolean} besideCard
 */
function layOut(size, large, besideCard) {
  if (size === 0) return;
  byId("slots").classList.toggle("carded", besideCard);
  const rows = (besideCard ? large <= 2 : large <= 3 || size > mostForTwoRows) ? 1 : 2;
  const columns = Math.ceil(large / rows);
  const places = byId("places");
  places.style.setProperty("--columns", String(columns));
  places.style.setProperty("--rows", String(rows));
  places.classList.toggle("crowded", columns > 4);
  while (places.childElementCount < columns * rows) places.append(vacantPlace());
  const spare = places.childElementCount - columns * rows;
  for (const place of [...places.querySelectorAll(".vacant")].reverse().slice(0, spare)) place.remove();
  layOutTiles(size, large, rows);
}

/**
 * Under one row of places the tiles list the whole bomb, so that each stays where it is.
 * @param {number} size
 * @param {number} large
 * @param {number} placeRows
 */
function layOutTiles(size, large, placeRows) {
  const isMap = placeRows === 1;
  const count = isMap ? size : size - large;
  const mostRows = isMap ? (large === 1 ? Math.ceil(size / 7) : 8) : count <= 5 ? 1 : 2;
  const columns = Math.max(4, Math.ceil(count / mostRows));
  const tiles = byId("tiles");
  tiles.hidden = size === large;
  tiles.style.setProperty("--columns", String(columns));
  tiles.classList.toggle("map", isMap);
  tiles.classList.toggle("dense", columns > 7);
}

/**
 * @param {Slot} slot
 * @param {Module} before
 */
function show(slot, before) {
  const { module } = slot;
  slot.tile.replaceChildren(...labelOf(module));
  if (module.large) {
    slot.place ??= occupy();
    const [label, picture] = slot.place.children;
    label?.replaceChildren(...labelOf(module));
    picture?.setAttribute("aria-label", module.text);
    // Pictures are the bot's own drawings, with no viewer's text in them.
    if (picture && module.picture) picture.innerHTML = module.picture;
  }
  for (const element of slot.place ? [slot.tile, slot.place] : [slot.tile]) {
    element.dataset.number = String(module.number);
    element.dataset.status = module.solved ? "solved" : module.owner ? "claimed" : "free";
    element.dataset.team = module.team ?? "";
    element.classList.toggle("alert", Boolean(module.alert));
    element.classList.toggle("large", module.large);
    element.classList.toggle("waits", Boolean(module.waiting));
    if (module.strikes > before.strikes) flashStrike(element);
    else if (module.solved && !before.solved) glow(element, "var(--green)");
  }
}

function occupy() {
  const place = byId("places").querySelector(".vacant");
  if (!(place instanceof HTMLElement)) throw new Error("more large modules than places");
  const picture = html("div", "picture");
  picture.setAttribute("role", "img");
  place.className = "place";
  place.replaceChildren(html("div", "label"), picture);
  return place;
}

/** @param {HTMLElement} element */
function flashStrike(element) {
  glow(element, "var(--red)");
  element.querySelector(".light")?.animate([{ background: "var(--red)", offset: 0 }], { duration: 1400, easing: "ease-in" });
}

/** @param {Module} module */
function labelOf({ number, name, short, owner, team, boss, needy, solved, strikes, waiting }) {
  const unowned = solved ? "solved" : boss ? "boss: open to all" : needy ? "needy: open to all" : "free";
  return [
    html("b", "number", String(number)),
    squeezed("name full", name),
    squeezed("name short", short ?? name),
    squeezed("owner", owner && team ? `${teamMark(team)} ${owner}` : (owner ?? unowned)),
    ...(waiting ? [squeezed("waiting", waiting)] : []),
    html("i", "strike-count", strikes ? `✖${strikes > 1 ? strikes : ""}` : ""),
    html("i", "light", solved ? "✔" : ""),
  ];
}
