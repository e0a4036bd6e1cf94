// Posts every form by script. A button with data-ask asks first, one with data-copy copies that
// text, and a form with data-reset is emptied once it has worked.
//
// Two rules hold for every button. It acts once, on what its user saw. Its error goes when the cause does.

import { byId, html } from "/static/js/dom.js";
import { refresh } from "./page.js";

/** @typedef {{ done?: string, go?: string, copy?: string, problem?: string, field?: string, verdict?: string }} Answer */

const toastFor = 6000;
let toastEnds = 0;

/** It changes whenever the cause of a refusal may have gone. */
const situation = () => byId("page").dataset.situation;
let problemsSituation = situation();

/** @param {string} text */
function toast(text, bad = false) {
  const element = byId("toast");
  element.textContent = text;
  element.classList.toggle("bad", bad);
  clearTimeout(toastEnds);
  toastEnds = setTimeout(() => element.replaceChildren(), toastFor);
}

/**
 * Asks within the page, since an OBS dock may not show confirm().
 * @param {string} question
 * @param {string} verb
 * @returns {Promise<boolean>}
 */
function ask(question, verb) {
  const dialog = /** @type {HTMLDialogElement} */ (byId("ask"));
  byId("question").textContent = question;
  byId("yes").textContent = verb;
  dialog.showModal();
  return new Promise((resolve) => {
    byId("yes").onclick = () => {
      resolve(true);
      dialog.close();
    };
    byId("no").onclick = () => dialog.close();
    dialog.onclose = () => dialog.open || resolve(false);
  });
}

/** @param {string} text */
async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    toast("Copied.");
  } catch {
    // A dock has no clipboard.
    const asked = ask("This browser does not let the page copy. Copy the address by hand: ", "Done");
    const address = byId("question").appendChild(html("code", "address", text));
    getSelection()?.selectAllChildren(address);
    await asked;
  }
}

/**
 * @param {string} path
 * @param {URLSearchParams} body
 * @returns {Promise<Answer>}
 */
export function post(path, body) {
  return fetch(path, { method: "POST", body })
    .then((response) => response.json())
    .catch(() => ({ problem: "The bot did not answer." }));
}

/**
 * Shows a problem beside its field, or else under its form.
 * @param {HTMLFormElement} form
 * @param {string} problem
 * @param {string} [fieldName]
 */
function showProblem(form, problem, fieldName) {
  if (!form.isConnected) return toast(problem, true);
  const output = html("output", "problem", problem);
  problemsSituation = situation();
  output.setAttribute("role", "alert");
  const field = fieldName ? form.elements.namedItem(fieldName) : form.querySelector("input[name=word]:not([type=hidden])");
  form.append(output);
  if (field instanceof HTMLElement) {
    field.setAttribute("aria-invalid", "true");
    field.focus();
    if (field.parentElement !== form) field.parentElement?.after(output);
  }
  output.scrollIntoView({ block: "nearest" });
}

function clearProblems() {
  document.querySelectorAll("output.problem").forEach((output) => output.remove());
  document.querySelectorAll("form [aria-invalid]").forEach((field) => field.removeAttribute("aria-invalid"));
}

/**
 * Asks a button's question, and asks again if the question has changed meanwhile.
 * @param {HTMLButtonElement} button
 */
async function confirmed(button) {
  for (let asked = ""; button.dataset.ask && button.dataset.ask !== asked; ) {
    asked = button.dataset.ask;
    if (!(await ask(asked, button.textContent ?? ""))) return false;
    await refresh();
    if (!button.isConnected || button.disabled) {
      toast("That has changed in the meantime, so nothing was done.", true);
      return false;
    }
  }
  return true;
}

// The second click of a double click would land on whatever has moved under the pointer.
document.addEventListener("click", (event) => {
  if (event.detail < 2 || !(event.target instanceof Element) || !event.target.closest("button")) return;
  event.preventDefault();
  event.stopImmediatePropagation();
}, true);

document.addEventListener("refreshed", () => situation() === problemsSituation || clearProblems());

document.addEventListener("input", ({ target }) => {
  if (target instanceof Element && target.closest("form")?.querySelector("output.problem")) clearProblems();
});

document.addEventListener("submit", async (event) => {
  event.preventDefault();
  const { target: form, submitter: button } = event;
  if (!(form instanceof HTMLFormElement && button instanceof HTMLButtonElement) || form.hasAttribute("aria-busy")) return;
  // The fields are read before the question, so that a yes goes to the bomb that was on screen.
  const body = new URLSearchParams([...new FormData(form)].map(([name, value]) => [name, String(value)]));
  if (button.name) body.append(button.name, button.value);
  const path = button.getAttribute("formaction") ?? form.action;
  if (!(await confirmed(button))) return;

  clearProblems();
  form.setAttribute("aria-busy", "true");
  const answer = await post(path, body);
  if (answer.copy) await copy(answer.copy);
  if (answer.go) location.assign(answer.go);
  else await refresh();
  form.removeAttribute("aria-busy");
  if (answer.problem) showProblem(form, answer.problem, answer.field);
  else if (form.hasAttribute("data-reset")) form.reset();
  if (answer.done) toast(answer.done);
});

document.addEventListener("click", async ({ target }) => {
  if (!(target instanceof HTMLElement)) return;
  if (target.dataset.copy) await copy(target.dataset.copy);
  if (!target.dataset.post) return;
  const { done = "", problem } = await post(target.dataset.post, new URLSearchParams());
  toast(problem ?? done, Boolean(problem));
});
