// Nobody can scroll or hover on a stream, so text that is too big is narrowed or scrolls by itself.

import { html } from "./dom.js";

const narrowest = 0.67;

/**
 * Calls fit whenever a box or its only child changes size.
 * @param {(box: HTMLElement, content: HTMLElement) => void} fit
 * @returns {(className: string, content: HTMLElement) => HTMLElement} Makes such a box.
 */
function fitter(fit) {
  const observer = new ResizeObserver((entries) => {
    for (const { target } of entries) {
      const box = target.closest(".fitted");
      const content = box?.firstElementChild;
      if (!target.isConnected) observer.unobserve(target);
      else if (box instanceof HTMLElement && content instanceof HTMLElement) fit(box, content);
    }
  });
  return (className, content) => {
    const box = html("div", `fitted ${className}`, content);
    observer.observe(box);
    observer.observe(content);
    return box;
  };
}

const squeezedBox = fitter((box, content) => {
  const scale = Math.min(1, box.clientWidth / content.offsetWidth);
  content.style.transform = `scaleX(${Math.max(narrowest, scale)})`;
  box.classList.toggle("cut", scale < narrowest);
});

const pannedBox = fitter((box, content) => {
  const hidden = content.offsetHeight - box.clientHeight;
  content.style.setProperty("--hidden", `${hidden}px`);
  content.style.animation = hidden > 1 ? `pan ${6 + hidden / 12}s linear infinite` : "";
});

/**
 * One line that narrows to fit its box, and past that fades out.
 * @param {string} className
 * @param {string} text
 */
export function squeezed(className, text) {
  return squeezedBox(`squeezed ${className}`, html("span", "", text));
}

/**
 * A paragraph that scrolls by itself if it is taller than its box.
 * @param {string} text
 */
export function panned(text) {
  return pannedBox("panned", html("p", "", text));
}
