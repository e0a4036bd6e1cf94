/** @import { Edgework } from "./types.js" */

import { byId, svg } from "./dom.js";

const height = 124;

/** @param {Edgework} edgework */
export function showEdgework({ serial, batteries, holders, lit, unlit, plates }) {
  const pairs = batteries - holders;
  byId("edgework").replaceChildren(
    ...Array.from({ length: holders }, (_, i) => holder(i < pairs)),
    ...lit.map((label) => indicator(label, true)),
    ...unlit.map((label) => indicator(label, false)),
    ...plates.map(plate),
    serialTag(serial),
  );
}

/**
 * @param {number} width
 * @param {...SVGElement} parts
 */
function widget(width, ...parts) {
  const back = svg("rect", { class: "mount", x: 1, y: 1, width: width - 2, height: height - 2, rx: 10 });
  return svg("svg", { viewBox: `0 0 ${width} ${height}`, width, height }, back, ...parts);
}

/**
 * @param {number} x
 * @param {number} y
 * @param {string} className
 * @param {string} text
 */
function caption(x, y, className, text) {
  return svg("text", { x, y, class: className }, text);
}

/** @param {boolean} pair Two AA cells, as opposed to one D cell. */
function holder(pair) {
  const places = pair ? ["translate(12 14)", "translate(104 50) scale(-1 1)"] : ["translate(12 20)"];
  const cells = places.map((transform) => svg("use", { href: pair ? "#cell-AA" : "#cell-D", transform }));
  return widget(116, ...cells, caption(58, 108, "", pair ? "2 × AA" : "1 × D"));
}

/**
 * @param {string} label
 * @param {boolean} lit
 */
function indicator(label, lit) {
  const lamp = svg("circle", { class: lit ? "lamp lit" : "lamp", cx: 52, cy: 29, r: 16 });
  return widget(104, lamp, caption(52, 81, "big", label), caption(52, 108, "", lit ? "lit" : "unlit"));
}

/** @param {string[]} ports */
function plate(ports) {
  const columns = ports.length > 2 ? 2 : 1;
  const rows = Math.ceil(ports.length / columns);
  const width = columns === 2 ? 148 : 108;
  const drawn = ports.flatMap((port, i) => {
    const x = width / 2 + ((i % columns) - (columns - 1) / 2) * 70;
    const y = 51 + (Math.floor(i / columns) - (rows - 1) / 2) * 57;
    const socket = svg("use", { href: `#port-${port.replace(/[ /]/, "")}`, x, y });
    return [socket, caption(x, y + 32, "small", port.replace("Stereo ", ""))];
  });
  if (ports.length === 0) drawn.push(caption(54, 57, "", "empty"), caption(54, 81, "", "plate"));
  return widget(width, ...drawn);
}

/** @param {string} serial */
function serialTag(serial) {
  return widget(
    176,
    svg("rect", { x: 9, y: 14, width: 158, height: 96, rx: 5, fill: "#f2f0e6" }),
    svg("path", { d: "M9 48V19q0-5 5-5h148q5 0 5 5v29z", fill: "#c92f2f" }),
    caption(88, 39, "", "SERIAL"),
    caption(88, 94, "serial", serial),
  );
}
