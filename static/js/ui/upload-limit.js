// Refuses a file that is too large before it is sent.

import { t } from "../text.js";

export function watchUploadLimits() {
  for (const input of document.querySelectorAll("input")) {
    const megabytes = Number(input.dataset.megabytes);
    if (!megabytes) continue;
    input.onchange = () => {
      const isTooLarge = (input.files?.[0]?.size ?? 0) > megabytes * 2 ** 20;
      input.setCustomValidity(isTooLarge ? t("upload-over-limit", { megabytes }) : "");
      input.reportValidity();
    };
  }
}
