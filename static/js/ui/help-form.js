// The teacher's checkboxes for the help that pupils may use.

import { find } from "../platform/dom.js";

/** @param {(fields: FormData) => Promise<boolean>} submit Returns whether the change was applied. */
export function watchHelpForm(submit) {
  const form = find("[data-help-form]", document, HTMLFormElement);
  const status = find("[data-help-status]");

  async function applyChange() {
    if (await submit(new FormData(form))) {
      // A later failure resets the form to these values.
      for (const box of form.querySelectorAll("input")) box.defaultChecked = box.checked;
      status.textContent = "Changed for all pupils.";
    } else {
      form.reset();
      status.textContent = "The server cannot be reached, so nothing has changed.";
    }
  }

  // One change is sent at a time, so that they arrive in order.
  let lastChange = Promise.resolve();
  form.onchange = () => {
    lastChange = lastChange.then(applyChange);
  };
}
