// Keeps #page equal to what the bot would serve now, and says when the bot is away.

import { byId } from "/static/js/dom.js";

const refreshEvery = 1000;
const patience = 5000;

let latest = 0;
let nextRefresh = 0;

/** Fetches the page again. The document gets the event "refreshed", or else "away". */
export async function refresh() {
  clearTimeout(nextRefresh);
  const mine = ++latest;
  const response = await fetch(location.href, { signal: AbortSignal.timeout(patience) }).catch(() => null);
  const text = response?.ok ? await response.text().catch(() => "") : "";
  if (mine !== latest) return;
  nextRefresh = setTimeout(() => document.hidden || refresh(), refreshEvery);

  const [page, away] = [byId("page"), byId("away")];
  const fresh = new DOMParser().parseFromString(text, "text/html").getElementById("page");
  if (fresh) update(page, fresh);
  page.classList.toggle("stale", !fresh);
  away.hidden = Boolean(fresh);
  const why = response?.status === 403
    ? "The key has changed. Open the address that the bot printed after “Control room:”."
    : "The bot is away. Start it again, and this page comes back by itself.";
  if (away.textContent !== why) away.textContent = why;
  document.dispatchEvent(new Event(fresh ? "refreshed" : "away"));
}

document.addEventListener("visibilitychange", () => document.hidden || refresh());

/** Attributes that the streamer or a script has set, and not the bot. */
const localAttributes = ["open", "aria-invalid", "aria-busy", "data-unsaved", "style"];

/**
 * Changes as little as it can, so that the focus and what was typed stay. It leaves alone every
 * <output>, and whatever has the attribute data-own.
 * @param {Element} old
 * @param {Element} fresh
 */
function update(old, fresh) {
  if (old.hasAttribute("data-own")) return;
  for (const name of old.getAttributeNames()) {
    if (!fresh.hasAttribute(name) && !localAttributes.includes(name)) old.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) {
    if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
  const unused = [...old.childNodes].filter((node) => node.nodeName !== "OUTPUT");
  /** @type {ChildNode | undefined} */
  let previous;
  // Text is matched only in place. Moving an element would take the focus from it.
  for (const child of [...fresh.childNodes]) {
    const index = child instanceof Element ? unused.findIndex((node) => kindOf(node) === kindOf(child)) : unused[0] instanceof Text ? 0 : -1;
    const passed = unused.splice(0, index + 1);
    const match = passed.pop();
    passed.forEach((node) => node.remove());
    if (match instanceof Element && child instanceof Element) update(match, child);
    else if (match && match.nodeValue !== child.nodeValue) match.nodeValue = child.nodeValue;
    else if (!match) old.insertBefore(child, previous ? previous.nextSibling : old.firstChild);
    previous = match ?? child;
  }
  unused.forEach((node) => node.remove());
}

/** @param {Node} node */
function kindOf(node) {
  return `${node.nodeName}#${node instanceof Element ? node.getAttribute("id") : ""}`;
}
