// Every link with a variable part that the scripts build. src/web/urls.rs has the server's.

/** @param {string} id */
export const playSavedUrl = (id) => `/p/${id}`;

/** @param {string} id */
export const solveSavedUrl = (id) => `/p/${id}/solve`;

/** @param {string} puzzle @param {string} board */
export const expertSolveUrl = (puzzle, board) => `/solve?puzzle=${puzzle}&board=${board}&mode=expert`;

/** @param {string} technique */
export const lessonUrl = (technique) => `/learn/${technique}`;
