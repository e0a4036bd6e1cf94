import { setClock, stopClock } from "/static/js/clock.js";
import "./drafts.js";
import "./forms.js";
import { refresh } from "./page.js";

function showClock() {
  const bomb = document.getElementById("bomb")?.dataset;
  if (bomb) setClock({ ms: Number(bomb.ms), rate: Number(bomb.rate) }, !("countsUp" in bomb));
}

document.addEventListener("refreshed", showClock);
document.addEventListener("away", () => document.getElementById("bomb") && stopClock());
showClock();
refresh();

// A dock in OBS drops downloads without a word.
document.documentElement.classList.toggle("obs", "obsstudio" in window);
