// What a pupil is told when the teacher changes something during a game.

/** @typedef {{help: import("./sync/protocol.js").AllowedHelp, name: string}} ClassSettings */

const HELP_NEWS = {
  hints: ["Hints are off now.", "Hints are on now."],
  check: ["Check is off now.", "Check is on now."],
  solver: ["The AI solver is off now.", "The AI solver is on now."],
};

/** Empty if nothing has changed. @param {ClassSettings} before @param {ClassSettings} after */
export function classNews(before, after) {
  const sentences = [];
  if (after.name !== before.name) sentences.push(`Your name is now ${after.name}.`);
  for (const kind of /** @type {const} */ (["hints", "check", "solver"])) {
    if (after.help[kind] !== before.help[kind]) sentences.push(HELP_NEWS[kind][Number(after.help[kind])]);
  }
  return sentences.join(" ");
}
