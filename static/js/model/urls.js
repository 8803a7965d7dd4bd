// Every link with a variable part that the scripts build. src/web/urls.rs has the server's.

/** @param {string} id */
export const playSavedUrl = (id) => `/p/${id}`;

/** @param {string} id */
export const solveSavedUrl = (id) => `/p/${id}/solve`;

/**
 * @param {string} solverPath The puzzle's page in the solver. @param {string} board
 * @param {string[]} candidates Each cell's marks.
 */
export function expertSolveUrl(solverPath, board, candidates) {
  const marks = candidates.some(Boolean) ? `&candidates=${candidates.join("-")}` : "";
  return `${solverPath}${solverPath.includes("?") ? "&" : "?"}board=${board}${marks}&mode=expert`;
}

/**
 * The query that the editor, the play page and the solver take, from the `?` on. Blanks are zeros, as in urls.rs.
 * @param {string} puzzle @param {Record<string, string>} [extras] Empty ones are left out. `board` has the digits written in on paper.
 */
export function puzzleQuery(puzzle, { board, ...others } = {}) {
  const query = new URLSearchParams({ puzzle: puzzle.replaceAll(".", "0") });
  if (board) query.set("board", board.replaceAll(".", "0"));
  for (const [name, value] of Object.entries(others)) if (value) query.set(name, value);
  return `?${query}`;
}

/** @param {"/lab" | "/lab/race"} page @param {string} puzzle @param {string} [algorithm] */
export const labUrl = (page, puzzle, algorithm) =>
  `${page}${puzzleQuery(puzzle)}${algorithm ? `&mode=${algorithm}` : ""}`;

/** @param {string} technique */
export const lessonUrl = (technique) => `/learn/${technique}`;

/** @param {Record<string, string>} fields Empty ones are left out. */
export const worksheetUrl = (fields) =>
  `/worksheet.pdf?${new URLSearchParams(Object.entries(fields).filter(([, value]) => value))}`;
