// A practice module's steps.

/** @import { Checklist, Module } from "./types.js" */

import { byId, html, isSwitchedOn, panned } from "./dom.js";

/**
 * @param {Checklist | null} checklist
 * @param {Module[]} modules Those that it could stand beside.
 */
export function showChecklist(checklist, modules) {
  const element = byId("checklist");
  const steps = checklist?.steps ?? [];
  // A lone module leaves room for it on the bomb, where it can be large.
  const onBomb = steps.length > 0 && modules.length === 1;
  byId("slots").classList.toggle("lesson", onBomb);
  byId(onBomb ? "places" : "vote").after(element);
  element.hidden = steps.length === 0;
  if (!checklist) return;

  const next = checklist.move ? undefined : steps.find(({ done }) => !done);
  const rows = steps.map((step) => {
    const [className, mark] = step.done ? ["done", "✔"] : step === next ? ["next", "▶"] : ["", ""];
    return html("li", `step ${className}`, html("i", "", mark), html("b", "", step.name), html("code", "", step.value ?? ""));
  });
  const number = checklist.module;
  const help = [`check ${next?.name} VALUE`, "hint"].filter((command) => isSwitchedOn(`1 ${command.split(" ")[0]}`));
  const advice = (checklist.move ? [checklist.move] : help).map((command) => html("kbd", "", `!${number} ${command}`));
  const count = html("span", "", `${steps.filter(({ done }) => done).length} of ${steps.length} done`);
  element.replaceChildren(html("h2", "", `Steps of #${number}`, count), panned(html("ol", "", ...rows)), html("p", "advice", ...advice));
}
