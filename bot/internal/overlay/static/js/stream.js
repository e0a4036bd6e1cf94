/** @import { State } from "./types.js" */

const retryAfter = 1000;
// The bot pings every 5 s.
const silenceLimit = 15000;

/**
 * Follows the bot's events, and reconnects for ever. EventSource alone would give up after a
 * refusal, and would never notice a connection that was lost without being closed.
 * @param {string} address
 * @param {{snapshot: (state: State) => void, patch: (state: State) => void, lost: () => void}} on
 */
export function follow(address, on) {
  const source = new EventSource(address);
  let watchdog = setTimeout(reconnect, silenceLimit);

  function reconnect() {
    clearTimeout(watchdog);
    source.close();
    on.lost();
    setTimeout(() => follow(address, on), retryAfter);
  }

  source.addEventListener("error", reconnect);
  for (const name of /** @type {const} */ (["snapshot", "patch", "ping"])) {
    source.addEventListener(name, (event) => {
      clearTimeout(watchdog);
      watchdog = setTimeout(reconnect, silenceLimit);
      if (name !== "ping") on[name](JSON.parse(event.data));
    });
  }
}
