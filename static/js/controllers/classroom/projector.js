// Keeps the projector from inviting pupils to a class that has since been locked, closed or deleted.

import { fetchPage } from "../../platform/pages.js";
import { showClassDeleted, updateProjector } from "../../ui/class-state.js";

const REFRESH_MS = 3000;

export function startProjector() {
  async function refresh() {
    const answer = document.hidden ? null : await fetchPage(location.href);
    if (answer?.status === 404) return showClassDeleted();
    setTimeout(refresh, REFRESH_MS);
    if (answer?.status === 200) updateProjector(answer.page);
  }

  setTimeout(refresh, REFRESH_MS);
}
