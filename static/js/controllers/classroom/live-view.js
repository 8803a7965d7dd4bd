// The teacher's live view.

import { postForm } from "../../platform/api.js";
import { subscribe } from "../../platform/event-stream.js";
import { fetchPage } from "../../platform/pages.js";
import { showClassDeleted, showClassState } from "../../ui/class-state.js";
import { HelpForm } from "../../ui/help-form.js";
import { Roster } from "../../ui/roster.js";

export function startLiveView() {
  const eventsUrl = `${location.pathname}/events${location.search}`;
  const roster = new Roster();
  const helpForm =
    document.querySelector("[data-help-form]") && new HelpForm((fields) => postForm(location.pathname, fields));

  /** @param {string} data */
  function onRoster(data) {
    const update = JSON.parse(data);
    roster.showConnection(true);
    roster.update(update);
    if (helpForm?.assignmentId === update.settings.assignment) helpForm?.show(update.settings.help);
    showClassState(update.settings);
  }

  /** A reload here would cancel the Delete form's own way back to the list of classes. */
  function onDeleted() {
    unsubscribe();
    showClassDeleted();
  }

  const unsubscribe = subscribe(
    eventsUrl,
    { roster: onRoster, deleted: onDeleted },
    {
      onInterrupted: () => roster.showConnection(false),
      // A tab that was hidden or offline has missed the `deleted` event.
      async onRefused() {
        if ((await fetchPage(eventsUrl, "HEAD"))?.status === 404) onDeleted();
      },
    },
  );
}
