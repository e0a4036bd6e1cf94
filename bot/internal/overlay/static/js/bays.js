// The modules: large places with pictures and, if those are too few, a tile for each.

/** @import { Module } from "./types.js" */

import { byId, glow, html } from "./dom.js";
import { squeezed } from "./fit.js";

/** @typedef {{module: Module, tile: HTMLElement, place?: HTMLElement}} Bay */

/** @type {Map<number, Bay>} */
const bays = new Map();

/** @param {number} size */
export function resetBays(size) {
  bays.clear();
  byId("places").replaceChildren();
  byId("tiles").replaceChildren();
  const columns = size <= 22 ? Math.ceil(size / Math.ceil(size / 11)) : size <= 40 ? 8 : size <= 60 ? 10 : 13;
  byId("tiles").style.setProperty("--columns", String(columns));
  byId("tiles").classList.toggle("dense", size > 60 || (size > 11 && size <= 22));
}

/** @param {Module[]} changed */
export function showModules(changed) {
  if (bays.size === 0) layOut(changed);
  // Places are freed first, so that a module keeps its place and a newcomer takes a free one.
  for (const module of changed) {
    const bay = bays.get(module.number);
    if (bay?.place && !module.large) {
      bay.place.className = "place vacant";
      bay.place = undefined;
    }
  }
  changed.forEach(show);
}

/** @param {Module[]} all */
function layOut(all) {
  const large = all.filter((module) => module.large).length;
  const tiled = large < all.length;
  const columns = tiled ? 4 : large <= 3 ? large : Math.ceil(large / 2);
  const rows = Math.ceil(large / columns);
  const places = byId("places");
  places.style.setProperty("--columns", String(columns));
  places.style.setProperty("--rows", String(rows));
  places.append(...Array.from({ length: columns * rows }, () => html("div", "place vacant")));
  byId("tiles").hidden = !tiled;
  for (const module of all) {
    bays.set(module.number, { module, tile: byId("tiles").appendChild(html("div", "tile")) });
  }
}

/** @param {Module} module */
function show(module) {
  const bay = bays.get(module.number);
  if (!bay) return;
  const before = bay.module;
  bay.module = module;
  bay.tile.replaceChildren(...labelOf(module));
  if (module.large) {
    bay.place ??= occupy();
    const [label, picture] = bay.place.children;
    label?.replaceChildren(...labelOf(module));
    picture?.setAttribute("aria-label", module.text);
    // Pictures are the bot's own drawings, with no viewer's text in them.
    if (picture && module.picture) picture.innerHTML = module.picture;
  }
  for (const element of bay.place ? [bay.tile, bay.place] : [bay.tile]) {
    element.dataset.number = String(module.number);
    element.dataset.status = module.solved ? "solved" : module.owner ? "claimed" : "free";
    element.classList.toggle("large", module.large);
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
function labelOf({ number, name, owner, solved, strikes, waiting }) {
  return [
    html("b", "number", String(number)),
    squeezed("name", name),
    squeezed("owner", owner ?? (solved ? "solved" : "free")),
    ...(waiting ? [squeezed("waiting", waiting)] : []),
    html("i", "faults", strikes ? `✖${strikes > 1 ? strikes : ""}` : ""),
    html("i", "light", solved ? "✔" : ""),
  ];
}
