// Arriving from the editor: the digits of a puzzle begun on paper go into the game, and a hint may open.

import { parseGrid } from "../model/progress.js";

/**
 * Call it once the game is up to date with the server.
 * @param {import("../model/game.js").Game} game @param {import("./hints.js").HintController} hints
 * @param {() => void} onGameChange
 */
export function openPaperDigits(game, hints, onGameChange) {
  const wantsHint = takeFromAddress("hint") !== null;
  const board = takeFromAddress("board");
  if (board === null) {
    if (wantsHint) void hints.hint();
    return;
  }
  const paper = parseGrid(board);
  const keepsAll = (/** @type {number[]} */ digits) => digits.every((digit, cell) => !digit || digit === paper[cell]);

  function enter() {
    game.playAgain();
    game.paused = false;
    game.copyDigits(paper);
    hints.close();
    onGameChange();
    if (wantsHint) void hints.hint();
  }

  if (!/^[\d.]{81}$/.test(board) || !keepsAll(game.givens)) {
    hints.showNotice("Your digits", "The digits in this link do not fit the puzzle, so they were left out.");
  } else if (game.layout.isSolved(paper)) {
    // Entering it would count as a win in no time.
    hints.showNotice("Solved on paper", "Every digit that you typed is right.");
  } else if (keepsAll(game.digits)) {
    enter();
  } else {
    const text = game.won
      ? "You have solved this puzzle here. Your paper's digits would start a new attempt, and your win stays."
      : "Your game here differs from your paper. If you use the paper's digits, Undo brings it back.";
    hints.showNotice("You already have a game", text, { label: "Use the paper's digits", accept: enter });
  }
}

/** The parameter leaves the address, so that a reload or Back does not act on it again. @param {string} name */
function takeFromAddress(name) {
  const url = new URL(location.href);
  const value = url.searchParams.get(name);
  if (value === null) return null;
  url.searchParams.delete(name);
  history.replaceState(null, "", url);
  return value;
}
