// The pages on which a pupil says who they are.

import { deliverPendingSaves } from "../model/sync/deliver.js";
import { guardNewPage } from "../ui/stray-presses.js";
import { browserConnection } from "./connection.js";
import { noteTouches } from "./shared-device.js";

export function startSignIn() {
  guardNewPage();
  noteTouches();
  // The last pupil's moves need their cookie, which the next sign-in replaces.
  void deliverPendingSaves(browserConnection());
}
