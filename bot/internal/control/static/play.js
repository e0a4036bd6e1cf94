// The chat box of the Play tab. A button with data-say sends that line.

import { byId } from "/static/js/dom.js";
import { post } from "./forms.js";
import { refresh } from "./page.js";
import { judgeAgain } from "./worksheet.js";

const box = /** @type {HTMLInputElement} */ (byId("line"));
const messages = byId("messages");

/** How many lines back the box shows, and what it held before the first. */
let back = 0;
let unsent = "";
/** Lines go out one at a time, since moves must keep their order. */
let sending = Promise.resolve();
let following = true;

/** @param {string} text */
function type(text) {
  box.value = text;
  localStorage.setItem("line", text);
}

/** @param {string} line */
function say(line) {
  sending = sending.then(async () => {
    const { problem = "" } = await post("/play/say", new URLSearchParams({ line }));
    byId("unsent").textContent = problem;
    byId("unsent").hidden = !problem;
    if (problem && !box.value) type(line);
    following = true;
    await refresh();
    // A move can change the puzzle.
    if (!problem) judgeAgain();
  });
}

byId("say").addEventListener("submit", (event) => {
  event.preventDefault();
  event.stopPropagation();
  if (box.value.trim()) say(box.value);
  type("");
  back = 0;
});

box.addEventListener("input", () => localStorage.setItem("line", box.value));

box.addEventListener("keydown", (event) => {
  const step = { ArrowUp: 1, ArrowDown: -1 }[event.key];
  if (!step) return;
  event.preventDefault();
  if (back === 0) unsent = box.value;
  const lines = [unsent, ...new Set([...messages.querySelectorAll(".typed")].map((line) => line.textContent ?? "").reverse())];
  back = Math.max(0, Math.min(back + step, lines.length - 1));
  type(lines[back] ?? "");
});

document.addEventListener("click", ({ target }) => {
  if (!(target instanceof HTMLElement) || !target.dataset.say) return;
  say(target.dataset.say);
  byId("chat").scrollIntoView({ block: "nearest" });
});

function follow() {
  if (following) messages.scrollTop = messages.scrollHeight;
}

messages.addEventListener("scroll", () => {
  following = messages.scrollHeight - messages.scrollTop - messages.clientHeight < 30;
});
new ResizeObserver(follow).observe(messages);
document.addEventListener("refreshed", follow);
box.value = localStorage.getItem("line") ?? "";
