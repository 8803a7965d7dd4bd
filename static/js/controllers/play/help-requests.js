// Asks the server about a position. The steps that the device keeps stand in for a server that is out of reach or slow.

import { stepsPath } from "../../model/kept-boards.js";
import { ApiError, post } from "../../platform/api.js";
import { keptJson } from "../../platform/offline-cache.js";

/**
 * @template Reply
 * @typedef {(packed: import("../../model/packed-steps.js").PackedSteps, digits: number[], layout: import("../../model/layout.js").Layout) => Reply} Offline
 */

const PATIENCE_MS = 3000;

/**
 * @template Reply @param {import("../../model/game.js").Game} game @param {string} url
 * @param {Offline<Reply> | null} offline Null for a class's puzzle, whose steps are never kept. @returns {Promise<Reply>}
 */
export async function askAbout({ puzzle, board, digits, layout }, url, offline, extraFields = {}) {
  const reply = post(url, { puzzle, board, ...extraFields });
  const isServed = reply.then(
    () => true,
    (error) => error instanceof ApiError && error.status > 0 && error.status < 500,
  );
  const patience = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, false));
  if (!offline || (await Promise.race([isServed, patience]))) return reply;
  const packed = await keptJson(stepsPath(puzzle));
  return packed ? offline(packed, digits, layout) : reply;
}
