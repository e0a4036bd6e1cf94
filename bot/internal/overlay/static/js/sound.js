/**
 * One note, which slides from one pitch to another in hertz while it fades.
 * @typedef {[start: number, length: number, from: number, to: number, wave: OscillatorType]} Note
 */

/**
 * @param {number} step Seconds from each note to the next.
 * @param {...number} pitches
 * @returns {Note[]}
 */
const tune = (step, ...pitches) => pitches.map((pitch, i) => [i * step, 0.45, pitch, pitch, "triangle"]);

/** @type {Record<string, Note[]>} */
const sounds = {
  strike: [[0, 0.45, 150, 110, "sawtooth"], [0, 0.45, 157, 116, "square"]],
  right: tune(0.1, 784, 1175),
  solve: tune(0.09, 659, 784, 1047),
  defused: tune(0.14, 523, 659, 784, 1047, 784, 1047, 1319),
  won: tune(0.14, 392, 523, 659, 784, 659, 784, 1047),
  exploded: [[0, 1.8, 120, 24, "sawtooth"], [0, 1.4, 83, 20, "square"], [0.04, 1.1, 211, 31, "sawtooth"]],
  chime: tune(0.16, 1175, 880),
  alarm: [0, 0.35, 0.7, 1.05, 1.4].map((start) => [start, 0.4, 520, 1040, "square"]),
};

const volume = 0.14;

/** @type {AudioContext | undefined} */
let audio;

/** @param {string} name */
export function play(name) {
  const context = (audio ??= new AudioContext());
  // OBS always allows sound; a browser waits for a click, and would then play all that it had held back.
  const asked = performance.now();
  void context.resume().then(() => {
    if (performance.now() - asked < 1000) sounds[name]?.forEach((note) => sound(context, note));
  });
}

/**
 * @param {AudioContext} context
 * @param {Note} note
 */
function sound(context, [start, length, from, to, type]) {
  const begins = context.currentTime + start;
  const ends = begins + length;
  const tone = new OscillatorNode(context, { type });
  const envelope = new GainNode(context, { gain: 0 });
  tone.frequency.setValueAtTime(from, begins).exponentialRampToValueAtTime(to, ends);
  envelope.gain.setValueAtTime(0, begins).linearRampToValueAtTime(volume, begins + 0.01).exponentialRampToValueAtTime(0.001, ends);
  tone.connect(envelope).connect(context.destination);
  tone.start(begins);
  tone.stop(ends);
}
