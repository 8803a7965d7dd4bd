import { CELLS, PEERS, clashes } from "../../model/rules.js";
import { read } from "../../model/square.js";
import { flag, plainLooks } from "../board.js";

/**
 * How a game in play looks.
 * @param {import("../../model/game.js").Game} game @param {import("../../model/controls.js").Controls} controls
 * @param {import("./settings.js").Settings} settings
 */
export function gameLooks(game, { selected, litDigit }, settings) {
  const digits = game.digits;
  const lit = settings.same ? litDigit : 0;
  const looks = plainLooks(digits, game.givens);
  game.squares.forEach((square, cell) => {
    const [center, corner, color] = [read(square, "center"), read(square, "corner"), read(square, "color")];
    Object.assign(looks[cell], { center, corner, color, lit: center || corner ? lit : 0 });
  });
  if (settings.peers && selected.length === 1) flag(looks, PEERS[selected[0]], "peer");
  if (lit)
    flag(
      looks,
      CELLS.filter((cell) => digits[cell] === lit),
      "same",
    );
  flag(looks, selected, "selected");
  flag(looks, clashes(digits), "clash", "clashes");
  return looks;
}
