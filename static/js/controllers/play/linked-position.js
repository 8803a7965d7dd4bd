// A position in the address goes into the game: digits from paper, a pencil-mark grid, or someone's shared link.

import { replacePosition } from "../../model/aid-moves.js";
import { isCheckpoint, isOfGuess } from "../../model/aids.js";
import { readField } from "../../model/cell-state.js";
import { POSITION_PARAMETERS, readPosition } from "../../model/shared-position.js";
import { sentences, t } from "../../text.js";

/**
 * Call it once the game is up to date with the server.
 * @param {import("../../model/game.js").Game} game @param {import("./hints.js").HintController} hints
 * @param {import("../../model/sync/protocol.js").AllowedHelp} help @param {() => void} onGameChange
 */
export function openLinkedPosition(game, hints, help, onGameChange) {
  const query = new URLSearchParams(location.search);
  const wantsHint = query.has("hint");
  const address = location.href;
  forgetPosition();
  const parameters = Object.fromEntries(POSITION_PARAMETERS.map((name) => [name, query.get(name)]));
  if (Object.values(parameters).every((value) => value === null)) {
    if (wantsHint) void hints.hint();
    return;
  }
  const position = readPosition(game, parameters);
  if (!position) return hints.showNotice(t("linked-unfit-title"), t("linked-unfit"));
  // Paper has only digits, so the game keeps its marks.
  const isPaper = parameters.candidates === null;

  const digits = position.cellStates.map((state) => readField(state, "digit"));
  const losesNothing = isPaper
    ? game.digits.every((digit, cell) => !digit || digit === digits[cell])
    : game.cellStates.every((state, cell) => state === game.givens[cell]);
  const isSame =
    game.cellStates.every((state, cell) => state === position.cellStates[cell]) &&
    position.aids.every((aid) => game.aids.has(aid) || (isOfGuess(aid) && !isCheckpoint(aid)));
  // Someone else's digits are help, so the win is not all the player's own.
  const costsHint = query.has("shared") && digits.some((digit, cell) => digit !== game.givens[cell]);
  if (costsHint && !help.hints) {
    return hints.showNotice(t("linked-title", { isPaper: false }), t("linked-no-hints"));
  }
  const cost = costsHint ? t("linked-costs-hint") : t("linked-untimed");

  const enter = () => {
    forgetPosition();
    game.playAgain();
    game.paused = false;
    const hasChanged = isPaper ? game.copyDigits(digits) : replacePosition(game, position);
    game.untimed ||= hasChanged;
    if (costsHint) game.hintIds.add("link");
    hints.close();
    onGameChange();
    if (wantsHint) void hints.hint();
    else if (hasChanged)
      hints.showNotice(t("linked-title", { isPaper }), sentences([t("linked-entered", { isPaper }), cost]));
  };

  // Entering a solved board would count as a win in no time.
  if (game.layout.isSolved(digits))
    hints.showNotice(t("linked-solved-title", { isPaper }), t("linked-solved", { isPaper }));
  else if (losesNothing) enter();
  else if (!isSame) {
    // A reload offers it again, since the player may have no other copy of the link.
    if (!isPaper) history.replaceState(null, "", address);
    const text = sentences([game.won ? t("linked-won", { isPaper }) : t("linked-differs", { isPaper }), cost]);
    hints.showNotice(t("linked-conflict-title"), text, { label: t("linked-use", { isPaper }), accept: enter });
  }
}

/** The parameters leave the address, so that a reload or Back does not act on them again. */
function forgetPosition() {
  const url = new URL(location.href);
  const names = [...POSITION_PARAMETERS, "hint", "shared"].filter((name) => url.searchParams.has(name));
  for (const name of names) url.searchParams.delete(name);
  if (names.length > 0) history.replaceState(null, "", url);
}
