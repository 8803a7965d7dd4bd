// The types of the messages that save a game.

/** @typedef {import("../progress.js").Progress} Progress */
/** @typedef {{mistakes: number, best_ms: number}} Result */
/** @typedef {{hints: boolean, check: boolean, solver: boolean}} AllowedHelp */
/** @typedef {{revision: number, writer: string, serial: number, progress: Progress, result: Result | null}} StoredGame */
/**
 * @typedef {object} SaveRequest
 * @property {string} puzzle
 * @property {string | null} [id] The saved puzzle that the game was opened from.
 * @property {number} revision
 * @property {string} writer Names this tab, so that a save whose reply was lost is not taken for another tab's.
 * @property {number} serial Orders this tab's saves.
 * @property {Progress} [progress] Absent when the tab only polls for changes.
 */
/** @typedef {{saved: boolean, revision: number, result: Result | null, newer?: StoredGame, help?: AllowedHelp}} SaveReply */
/** @typedef {(url: string, save: SaveRequest) => Promise<SaveReply>} Post Rejects with a `status` if the server refused. */

export {};
