// Keeps what is typed and not yet sent in sight: a setting is marked as unsaved, and a half-built bomb outlasts its tab.

const builder = document.getElementById("builder");

/** @param {Element} form */
function fieldsOf(form) {
  return [.../** @type {NodeListOf<HTMLInputElement | HTMLSelectElement>} */ (form.querySelectorAll("input:not([type=hidden]), select"))];
}

/** @param {HTMLInputElement | HTMLSelectElement} field */
function isUnsaved(field) {
  return field instanceof HTMLInputElement ? field.value !== field.defaultValue : !field.selectedOptions[0]?.defaultSelected;
}

function markUnsaved() {
  for (const form of document.querySelectorAll(".setting")) form.toggleAttribute("data-unsaved", fieldsOf(form).some(isUnsaved));
}

function keepBuild() {
  if (builder) sessionStorage.setItem("build", JSON.stringify(Object.fromEntries(fieldsOf(builder).map(({ name, value }) => [name, value]))));
}

/** @param {string} json The fields' values by their names. */
function fillBuilder(json) {
  /** @type {Record<string, string>} */
  const values = JSON.parse(json);
  if (builder) fieldsOf(builder).forEach((field) => (field.value = values[field.name] ?? ""));
}

for (const name of ["input", "refreshed"]) document.addEventListener(name, markUnsaved);
// The fields are emptied only after the event.
document.addEventListener("reset", () => setTimeout(markUnsaved));
addEventListener("pagehide", keepBuild);

document.addEventListener("click", ({ target }) => {
  if (!(target instanceof HTMLElement) || !target.dataset.edit) return;
  fillBuilder(target.dataset.edit);
  builder?.scrollIntoView();
});

fillBuilder(sessionStorage.getItem("build") ?? "{}");
