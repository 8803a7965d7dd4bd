// The teacher's live view.

import { postForm } from "../platform/api.js";
import { subscribe } from "../platform/event-stream.js";
import { watchHelpForm } from "../ui/help-form.js";
import { Roster } from "../ui/roster.js";

export function startLiveView() {
  const roster = new Roster();
  watchHelpForm((fields) => postForm(location.pathname, fields));

  const handlers = {
    roster: (/** @type {string} */ data) => {
      roster.showConnection(true);
      roster.update(JSON.parse(data));
    },
    deleted: () => location.reload(),
  };
  subscribe(`${location.pathname}/events`, handlers, () => roster.showConnection(false));
}
