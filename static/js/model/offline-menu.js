// What can be played while the server cannot be reached.

/** @typedef {import("./kept-boards.js").KeptBoard} KeptBoard */
/** @typedef {"new" | "begun" | "won"} State */
/** @typedef {{path: string, name: string, note: string}} Choice */

const GRADES = ["beginner", "easy", "medium", "hard", "expert", "master"];
/** @type {Record<State, string>} */
const NOTES = { new: "", begun: "Begun", won: "Solved" };

/** @param {KeptBoard} board */
const gradeName = ({ grade }) => (grade ? grade[0].toUpperCase() + grade.slice(1) : "");

export class OfflineMenu {
  /**
   * @param {KeptBoard[]} boards @param {string} today
   * @param {(puzzle: string) => State | null} stateOnDevice Null for a puzzle that was not played here.
   */
  constructor(boards, today, stateOnDevice) {
    const listed = (/** @type {KeptBoard} */ board) => {
      if (board.is_won) return "won";
      return boards.some(({ puzzle, purpose }) => puzzle === board.puzzle && purpose === "begun") ? "begun" : "new";
    };
    this.boards = boards.map((board) => ({ ...board, state: stateOnDevice(board.puzzle) ?? listed(board) }));
    this.today = today;
  }

  /** One for each puzzle. */
  get begun() {
    const begun = this.boards.filter(({ state }) => state === "begun");
    return begun.filter((board) => board === begun.findLast(({ puzzle }) => puzzle === board.puzzle));
  }

  /** The nearest grade that is left, and of two the easier. @param {string | null} grade */
  newPuzzle(grade) {
    const distance = (/** @type {KeptBoard} */ board) =>
      Math.abs(GRADES.indexOf(board.grade ?? "") - GRADES.indexOf(grade ?? "easy"));
    const unplayed = this.boards.filter(({ purpose, state }) => purpose === "new" && state === "new");
    return unplayed.sort((one, other) => distance(one) - distance(other)).at(0);
  }

  /** Where a link that asks the server for a puzzle leads instead. @param {URL} url */
  standInFor({ pathname, searchParams }) {
    if (pathname === "/play/next") return (this.begun.at(0) ?? this.newPuzzle(null))?.path;
    const isClassicGrade = [...searchParams.keys()].every((name) => name === "grade");
    return pathname === "/play/new" && isClassicGrade ? this.newPuzzle(searchParams.get("grade"))?.path : undefined;
  }

  /** @returns {{title: string, choices: Choice[]}[]} */
  get sections() {
    const dailies = this.boards.filter(({ date }) => date === this.today);
    const spare = GRADES.map((grade) => this.newPuzzle(grade)).filter((board, index) => board?.grade === GRADES[index]);
    const byGrade = (/** @type {KeptBoard & {state: State}} */ board) => ({
      path: board.path,
      name: gradeName(board),
      note: NOTES[board.state],
    });
    const sections = [
      {
        title: "Continue",
        choices: this.begun.map((board) => ({ path: board.path, name: board.label, note: gradeName(board) })),
      },
      { title: "Today's puzzles", choices: dailies.map(byGrade) },
      { title: "New puzzles", choices: spare.flatMap((board) => (board ? [byGrade(board)] : [])) },
    ];
    return sections.filter(({ choices }) => choices.length > 0);
  }
}
