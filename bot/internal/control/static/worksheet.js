// Judges the worksheet's fields as they are filled in. The bot keeps what is done, and the browser what is only typed.

import { byId } from "/static/js/dom.js";
import { post } from "./forms.js";
import { refresh } from "./page.js";

/**
 * What was typed in a field. It outlasts being accepted, since a step can have several right values.
 * @typedef {{ text: string, accepted?: boolean }} Draft
 */

const judgeAfter = 800;

/** @returns {Record<string, Draft>} Drafts by their worksheet, field and stage. Another tab may have added some. */
const storedDrafts = () => JSON.parse(localStorage.getItem("drafts") ?? "{}");

const drafts = storedDrafts();
let pause = 0;
/** Send it has been pressed, and the focus has yet to move on. */
let sent = false;
/** Requests go out one at a time, so that a value is judged for the t that was typed before it. */
let asking = Promise.resolve();

function fields() {
  return [.../** @type {NodeListOf<HTMLTextAreaElement>} */ (document.querySelectorAll(".worksheet textarea"))];
}

/** @param {Element} element */
function sheetOf(element) {
  return /** @type {HTMLElement} */ (element.closest(".worksheet"));
}

/** @param {HTMLTextAreaElement} field */
function keyOf(field) {
  return `${sheetOf(field).id} ${field.id} ${field.dataset.sum ?? ""}`;
}

/**
 * @param {HTMLTextAreaElement} field
 * @param {Draft} [draft]
 */
function keep(field, draft) {
  const stored = storedDrafts();
  for (const all of [drafts, stored]) {
    if (draft) all[keyOf(field)] = draft;
    else delete all[keyOf(field)];
  }
  const ofThisBomb = sheetOf(field).id.replace(/\d+$/, "");
  localStorage.setItem("drafts", JSON.stringify(Object.fromEntries(Object.entries(stored).filter(([key]) => key.startsWith(ofThisBomb)))));
}

/** @param {HTMLTextAreaElement} field */
function showVerdict(field, text = "", verdict = "") {
  const line = byId(`verdict-${field.id}`);
  line.className = `verdict ${verdict}`;
  line.textContent = text.replaceAll(" | ", ": ");
  if (verdict === "wrong") field.setAttribute("aria-invalid", "true");
  else field.removeAttribute("aria-invalid");
}

/**
 * @param {string} path
 * @param {HTMLTextAreaElement} field
 */
function ask(path, field) {
  const { bomb = "", module = "" } = sheetOf(field).dataset;
  return post(path, new URLSearchParams({ bomb, module, step: field.dataset.step ?? "", value: field.value.replace(/\s+/g, " ") }));
}

/** @param {() => Promise<void>} job */
function inTurn(job) {
  return (asking = asking.then(job));
}

/** @param {HTMLTextAreaElement} field */
function judge(field) {
  return inTurn(async () => {
    const text = field.value;
    if (!field.isConnected || field.readOnly || !text.trim() || !drafts[keyOf(field)]) return;
    if (field.hasAttribute("data-waits")) return showVerdict(field, "Fill in t first.", "short");
    const { done, problem, verdict = "wrong" } = await ask(field.dataset.path ?? "", field);
    if (!field.isConnected) return;
    const isTime = field.id === "at";
    if (verdict === "right") keep(field, { text, accepted: true });
    else if (field.value !== text) return;
    if (isTime && !problem) keep(field);
    showVerdict(field, problem ?? done, isTime && !problem ? "" : verdict);
    if (verdict === "right" || (isTime && !problem)) await refresh();
    if (isTime && !problem) judgeAgain();
  });
}

/** Judges all that is typed and not done. */
export function judgeAgain() {
  fields().forEach(judge);
}

/** Makes each field show its draft or else the bot's value, and drops a draft that is out of date. */
function fill() {
  for (const field of fields()) {
    const draft = drafts[keyOf(field)];
    if (draft && Boolean(draft.accepted) !== field.readOnly) {
      keep(field);
      showVerdict(field);
    }
    const text = drafts[keyOf(field)]?.text ?? field.dataset.value ?? "";
    if (!drafts[keyOf(field)] && byId(`verdict-${field.id}`).classList.contains("wrong") && field.id !== "at") showVerdict(field);
    if (field.value !== text) field.value = text;
    grow(field);
  }
}

/** @param {HTMLTextAreaElement} field */
function grow(field) {
  const height = () => `${field.scrollHeight + field.offsetHeight - field.clientHeight}px`;
  const sheet = sheetOf(field);
  const [top, down] = [sheet.scrollTop, scrollY];
  field.style.height = "0";
  field.style.height = height();
  // Measuring shrinks the page for a moment, which can scroll it.
  sheet.scrollTop = top;
  if (scrollY !== down) scrollTo(scrollX, down);
}

let lastSheet = "";

/** Goes to the first open step of a worksheet that has just appeared, and after a move that took the focus with it. */
function findPlace() {
  const sheet = document.querySelector(".worksheet");
  const next = fields().find((field) => !field.readOnly && !field.dataset.value) ?? document.querySelector("#move button");
  if (sheet && sheet.id !== lastSheet) {
    (fields().some((field) => field.readOnly) ? next?.closest(".step, #move") : sheet)?.scrollIntoView({ block: "start" });
  } else if (sent && document.activeElement === document.body && next instanceof HTMLElement) {
    next.focus();
    sent = false;
  }
  lastSheet = sheet?.id ?? "";
}

/** @param {HTMLTextAreaElement} field */
function focusAfter(field) {
  const all = fields();
  const next = all.slice(all.indexOf(field) + 1).find((later) => !later.readOnly) ?? document.querySelector("#move button");
  if (next instanceof HTMLElement) next.focus();
  next?.closest(".step")?.scrollIntoView({ block: "nearest" });
}

/** @param {Event} event */
function fieldOf({ target }) {
  return fields().find((field) => field === target);
}

document.addEventListener("input", (event) => {
  const field = fieldOf(event);
  if (!field) return;
  keep(field, { text: field.value });
  showVerdict(field);
  grow(field);
  clearTimeout(pause);
  pause = setTimeout(judge, judgeAfter, field);
});

document.addEventListener("change", (event) => {
  const field = fieldOf(event);
  if (field) judge(field);
});

// The steps are still judged for the last t, so an emptied field shows that again.
document.addEventListener("focusout", (event) => {
  const field = fieldOf(event);
  if (field?.id !== "at" || field.value.trim()) return;
  keep(field);
  fill();
});

// A field wraps, since some values are long, but Enter only judges it.
document.addEventListener("beforeinput", async (event) => {
  const field = fieldOf(event);
  if (!field || event.inputType !== "insertLineBreak") return;
  event.preventDefault();
  await judge(field);
  if (field === document.activeElement && field.value && (field.readOnly || !drafts[keyOf(field)])) focusAfter(field);
});

document.addEventListener("click", ({ target: button }) => {
  sent ||= button instanceof Element && Boolean(button.closest("#move"));
  const field = button instanceof HTMLElement && fields().find(({ id }) => id === `value-${button.dataset.hint}`);
  if (!field) return;
  inTurn(async () => {
    if (!field.isConnected) return;
    const { problem } = await ask("/play/hint", field);
    if (problem) return showVerdict(field, problem);
    const [wasDone, waited] = [field.readOnly, field.hasAttribute("data-waits")];
    await refresh();
    const step = field.closest(".step");
    if (wasDone) step?.querySelector("details")?.setAttribute("open", "");
    step?.scrollIntoView({ block: "nearest" });
    if (!button.isConnected) field.focus();
    if (waited) judgeAgain();
  });
});

document.addEventListener("refreshed", fill);
document.addEventListener("refreshed", findPlace);
addEventListener("resize", fill);
history.scrollRestoration = "manual";
fill();
findPlace();
judgeAgain();
