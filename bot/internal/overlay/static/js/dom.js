// Strings given to these helpers become text nodes, never markup.

/** @param {string} id */
export function byId(id) {
  const found = document.getElementById(id);
  if (!found) throw new Error(`the page has no #${id}`);
  return found;
}

/**
 * @param {keyof HTMLElementTagNameMap} tag
 * @param {string} className
 * @param {...(Node | string)} children
 * @returns {HTMLElement}
 */
export function html(tag, className, ...children) {
  const element = document.createElement(tag);
  element.className = className;
  element.append(...children);
  return element;
}

/**
 * @param {keyof SVGElementTagNameMap} tag
 * @param {Record<string, string | number>} attributes
 * @param {...(Node | string)} children
 * @returns {SVGElement}
 */
export function svg(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.append(...children);
  return element;
}

/**
 * Splits a sentence so that its commands, such as !run or !1 view, stand out.
 * @param {string} text
 */
export function withCommands(text) {
  const command = /((?<!\S)!(?:\d+ (?:view|rules|help|claim|manual|explain|mine|hint|steps|check)|bomb (?:resume|revive)|practice stop|\w+))/;
  return text.split(command).map((piece, i) => (i % 2 ? html("kbd", "", piece) : piece));
}

/** @param {string} command A name in the command table, such as "1 mine". */
export function isSwitchedOn(command) {
  return (document.documentElement.dataset.commands ?? "").split(",").includes(command);
}

/**
 * A name in a colour of its own, as in chat.
 * @param {string} name
 */
export function playerName(name, prefix = "") {
  const element = html("b", "player", prefix, name);
  const hue = [...name.toLowerCase()].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 360, 0);
  element.style.setProperty("--hue", String(hue));
  return element;
}

/**
 * Gives an element a glow that fades.
 * @param {HTMLElement} element
 * @param {string} colour
 */
export function glow(element, colour) {
  element.animate([{ boxShadow: `0 0 0 5px ${colour}, 0 0 40px 14px ${colour}`, offset: 0 }], 1400);
}

/** @param {HTMLElement} element */
export function shake(element) {
  element.animate({ transform: [0, -12, 10, -7, 4, 0].map((x) => `translateX(${x}px)`) }, 400);
}

// Nobody can scroll or hover on a stream, so text that is too big is narrowed or scrolls by itself.
const narrowest = 0.6;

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
 * A box whose content scrolls by itself if it is too tall.
 * @param {HTMLElement} content
 */
export function panned(content) {
  return pannedBox("panned", content);
}
