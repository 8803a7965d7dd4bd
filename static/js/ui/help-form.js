// The teacher's checkboxes for the help that pupils may use.

import { find } from "../platform/dom.js";
import { t } from "../text.js";

export class HelpForm {
  #form = find("[data-help-form]", document, HTMLFormElement);
  #status = find("[data-help-status]");
  /** A box's `defaultChecked` is what the server is known to have. */
  #boxes = [...this.#form.querySelectorAll("input")].filter((input) => input.type === "checkbox");
  assignmentId = Number(find("[name=assignment]", this.#form, HTMLInputElement).value);
  #unanswered = 0;
  /** One change is sent at a time, so that they arrive in order. */
  #lastChange = Promise.resolve();
  #submit;

  /** @param {(fields: FormData) => Promise<boolean>} submit Returns whether the change was applied. */
  constructor(submit) {
    this.#submit = submit;
    for (const box of this.#boxes) {
      box.onchange = () => {
        const isOn = box.checked;
        this.#unanswered += 1;
        this.#lastChange = this.#lastChange.then(() => this.#send(box, isOn));
      };
    }
  }

  /** @param {Record<string, boolean>} help What the assignment allows now, which another window may have changed. */
  show(help) {
    for (const box of this.#boxes) {
      const { checked } = box;
      box.defaultChecked = help[box.value];
      box.checked = this.#unanswered > 0 ? checked : box.defaultChecked;
    }
  }

  /** Sends this box alone, so that the others stay as they are on the server. @param {HTMLInputElement} box @param {boolean} isOn */
  async #send(box, isOn) {
    const fields = new FormData();
    fields.set("action", "help");
    fields.set("assignment", String(this.assignmentId));
    fields.set("shown", isOn ? "" : box.value);
    if (isOn) fields.set("allow", box.value);

    const isApplied = await this.#submit(fields);
    if (isApplied) box.defaultChecked = isOn;
    this.#status.textContent = isApplied ? t("watching-changed") : t("watching-unchanged");
    this.#unanswered -= 1;
    if (this.#unanswered === 0) this.#form.reset();
  }
}
