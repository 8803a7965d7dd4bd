// The latest games that the server has confirmed. A kept page may be older than they are, and merges them in.

import { canKeepPages } from "../../platform/offline-cache.js";
import { loadJson, storeJson } from "../../platform/storage.js";

/** @typedef {import("../../model/progress.js").Progress} Progress */

const KEY = "saga.recent";
const MAX_GAMES = 16;

/** The newest first. @returns {{puzzle: string, progress: Progress, revision?: number}[]} */
const recent = () => loadJson(KEY) ?? [];

/** Only visitors' games are kept on the device. @param {{url: string}} save */
export const isVisitors = ({ url }) => url === "/api/games";

/** @param {{url: string, puzzle: string}} target @param {Progress} progress @param {number} revision */
export function keepOnDevice({ url, puzzle }, progress, revision) {
  if (!canKeepPages() || !isVisitors({ url })) return;
  const others = recent().filter((game) => game.puzzle !== puzzle);
  storeJson(KEY, [{ puzzle, progress, revision }, ...others].slice(0, MAX_GAMES));
}

/** @param {string} puzzle @param {number} known A revision that the server has had. An earlier game is outdated. */
export const keptOnDevice = (puzzle, known = 0) =>
  recent().find((game) => game.puzzle === puzzle && (game.revision ?? 0) >= known)?.progress ?? null;
