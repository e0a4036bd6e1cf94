/** @import { Clock } from "./types.js" */

import { byId, svg } from "./dom.js";

/** @param {number} y */
const across = (y) => `M7 ${y}l5-5h22l5 5-5 5H12z`;
/** @param {number} x @param {number} y */
const down = (x, y) => `M${x} ${y}l5 5v21l-5 5-5-5V${y + 5}z`;

const segments = Object.entries({
  a: across(5), b: down(41, 7), c: down(41, 42), d: across(75), e: down(5, 42), f: down(5, 7), g: across(40),
});
const digits = ["abcdef", "bc", "abdeg", "abcdg", "bcfg", "acdfg", "acdefg", "abc", "abcdefg", "abcdfg"];
/** @type {Record<string, number[]>} */
const dots = { ":": [24, 56], ".": [74] };

// Nobody can read the hundredths, and every repaint costs the streamer's encoder.
const hundredthsEvery = 70;

let clock = { ms: 0, rate: 0 };
let countsDown = true;
let setAt = 0;
let nextTick = 0;

const reading = () => Math.max(0, clock.ms + clock.rate * (performance.now() - setAt));

/**
 * @param {Clock} next
 * @param {boolean} isCountdown
 */
export function setClock(next, isCountdown) {
  clock = next;
  countsDown = isCountdown;
  setAt = performance.now();
  tick();
}

export function stopClock() {
  setClock({ ms: reading(), rate: 0 }, countsDown);
}

function tick() {
  // The control room takes its clock off the page when the bomb ends.
  if (!document.getElementById("clock")) return;
  clearTimeout(nextTick);
  const ms = reading();
  const seconds = Math.floor(ms / 1000);
  const lastMinute = countsDown && seconds < 60;
  const halves = lastMinute ? [seconds, (ms % 1000) / 10] : [seconds / 60, seconds % 60];
  draw(halves.map((n) => String(Math.floor(n)).padStart(2, "0")).join(lastMinute ? "." : ":"));
  byId("timer").classList.toggle("last-minute", lastMinute && clock.rate < 0);
  if (clock.rate > 0 || (clock.rate < 0 && ms > 0)) {
    const untilChange = clock.rate < 0 ? ms % 1000 : 1000 - (ms % 1000);
    nextTick = setTimeout(tick, lastMinute ? hundredthsEvery : untilChange / Math.abs(clock.rate) + 1);
  }
}

/** @param {string} text */
function draw(text) {
  let x = 8;
  const glyphs = [...text].map((character) => {
    const glyph = svg("g", { transform: `translate(${x}) skewX(-5)` }, ...shapesOf(character));
    x += character in dots ? 20 : 56;
    return glyph;
  });
  const face = byId("clock");
  face.setAttribute("viewBox", `0 0 ${x - 8} 80`);
  face.setAttribute("aria-label", text);
  face.replaceChildren(...glyphs);
}

/** @param {string} character */
function shapesOf(character) {
  const lit = digits[Number(character)] ?? "";
  return (
    dots[character]?.map((cy) => svg("circle", { cx: 5, cy, r: 5.5 })) ??
    segments.map(([name, d]) => svg("path", { d, opacity: lit.includes(name) ? 1 : 0.06 }))
  );
}
