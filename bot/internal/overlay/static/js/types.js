// The JSON that the bot sends; state.go and package scene have the same types.

/**
 * A snapshot has every part that exists, and a patch those that changed.
 * @typedef {object} State
 * @property {string} [build]
 * @property {string} [channel]
 * @property {boolean} [off] Only a snapshot has it.
 * @property {Link} [link]
 * @property {string} [hint]
 * @property {Standing[]} [top]
 * @property {FeedLine[]} [feed]
 * @property {Bomb} [bomb]
 * @property {Clock} [clock]
 * @property {Edgework} [edgework]
 * @property {Queued[]} [queue]
 * @property {string[]} [notes]
 * @property {Vote | null} [vote]
 * @property {Checklist | null} [checklist]
 * @property {Card | null} [card]
 * @property {Party | null} [party]
 * @property {Readings[]} [readings]
 * @property {Take[]} [takes]
 * @property {Team[]} [teams]
 * @property {Module[]} [modules]
 * @property {string[]} [sounds]
 */

/** @typedef {{up: boolean, cause?: string, cure?: string, listen_only: boolean}} Link */
/** @typedef {{rank: number, name: string, points: number, solves: number, strikes: number}} Standing */
/** @typedef {{serial: number, player?: string, text?: string, urgent?: boolean, mention?: string, title?: string, tone?: "good" | "bad"}} FeedLine */
/** @typedef {{ms: number, rate: number}} Clock */
/** @typedef {{name?: string, player: string, command: string, for_boss?: boolean}} Queued */
/** @typedef {{question: string, yes: number, no: number, ms: number, stopped?: boolean}} Vote */
/** @typedef {{module: number, title: string, text: string, html: string}} Card */
/** @typedef {{question: number, open: boolean, prompt?: string, answered: number, names: string[], reveal?: Reveal, standings: Guest[]}} Party */
/** @typedef {{question: number, missed: boolean, answer: string, count: string, reason: string, bars: {label: string, count: number, right?: boolean}[]}} Reveal */
/** @typedef {{name: string, points: number, streak: number}} Guest */
/** @typedef {{module: number, title: string, lines: string[]}} Readings */
/** @typedef {{module: number, by: string, ms: number}} Take */
/** @typedef {{name: "good" | "evil", health: number, start: number}} Team */
/** @typedef {{module: number, steps: {name: string, done: boolean, value?: string}[] | null, move?: string}} Checklist */
/** @typedef {{serial: string, batteries: number, holders: number, lit: string[], unlit: string[], plates: string[][]}} Edgework */

/**
 * @typedef {object} Bomb
 * @property {number} number
 * @property {"normal" | "zen" | "time" | "practice" | "vs" | "party"} mode
 * @property {boolean} [counts_up]
 * @property {number} slots Every module.
 * @property {number} size The modules that can be solved, which needy ones cannot.
 * @property {number} solved
 * @property {number} strikes
 * @property {number} strike_limit 0 where there is none.
 * @property {number} [multiplier]
 * @property {string} [paused]
 * @property {"defused" | "exploded" | "stopped" | "won"} [outcome]
 * @property {string} [result]
 */

/**
 * @typedef {object} Module
 * @property {number} number
 * @property {string} name
 * @property {string} text
 * @property {string} [owner]
 * @property {boolean} [boss]
 * @property {boolean} solved
 * @property {number} strikes
 * @property {string} [waiting]
 * @property {string} [short] The name for a tile.
 * @property {string} [alert] What is at stake, while it needs chat's attention.
 * @property {boolean} [needy]
 * @property {Team["name"]} [team] Its owner's.
 * @property {boolean} large
 * @property {string} [picture] Left out unless the module is large and its picture is new.
 */

export {};
