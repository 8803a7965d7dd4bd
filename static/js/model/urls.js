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

/** @param {string} technique */
export const lessonUrl = (technique) => `/learn/${technique}`;
