// The modules: large places with pictures, and tiles for the rest.

/** @import { Module } from "./types.js" */

import { byId, glow, html, squeezed } from "./dom.js";

/** @typedef {{module: Module, tile: HTMLElement, place?: HTMLElement}} Slot */

/** @type {Map<number, Slot>} */
const slots = new Map();

export function resetSlots() {
  slots.clear();
  byId("places").replaceChildren();
  byId("tiles").replaceChildren();
}

/** @param {Module[]} changed */
export function showModules(changed) {
  if (slots.size === 0) layOut(changed);
  // Places are freed first, so that a module keeps its place and a newly large one takes a free one.
  for (const module of changed) {
    const slot = slots.get(module.number);
    if (slot?.place && !module.large) {
      slot.place.className = "place vacant";
      slot.place = undefined;
    }
  }
  changed.forEach(show);
}

/** @param {Module[]} all */
function layOut(all) {
  const large = all.filter((module) => module.large).length;
  const rows = large <= 3 || (large === 4 && all.length > large) ? 1 : 2;
  const columns = Math.ceil(large / rows);
  const places = byId("places");
  places.style.setProperty("--columns", String(columns));
  places.style.setProperty("--rows", String(rows));
  places.append(...Array.from({ length: columns * rows }, () => html("div", "place vacant")));
  layOutTiles(all.length, large, rows);
  for (const module of all) {
    slots.set(module.number, { module, tile: byId("tiles").appendChild(html("div", "tile label")) });
  }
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
  const mostRows = isMap ? 8 : count <= 5 ? 1 : 2;
  const columns = Math.max(4, Math.ceil(count / mostRows));
  const tiles = byId("tiles");
  tiles.hidden = size === large;
  tiles.style.setProperty("--columns", String(columns));
  tiles.classList.toggle("map", isMap);
  tiles.classList.toggle("dense", columns > 7);
}

/** @param {Module} module */
function show(module) {
  const slot = slots.get(module.number);
  if (!slot) return;
  const before = slot.module;
  slot.module = module;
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
function labelOf({ number, name, owner, boss, solved, strikes, waiting }) {
  return [
    html("b", "number", String(number)),
    squeezed("name", name),
    squeezed("owner", owner ?? (solved ? "solved" : boss ? "boss: open to all" : "free")),
    ...(waiting ? [squeezed("waiting", waiting)] : []),
    html("i", "strike-count", strikes ? `✖${strikes > 1 ? strikes : ""}` : ""),
    html("i", "light", solved ? "✔" : ""),
  ];
}
