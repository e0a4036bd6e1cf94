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
  const command = /((?<!\S)!(?:\d+ (?:view|help|claim|manual|explain)|bomb resume|\w+))/;
  return text.split(command).map((piece, i) => (i % 2 ? html("kbd", "", piece) : piece));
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
