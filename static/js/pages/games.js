// A list of games first sends the moves that closed tabs left behind, so that it can show them.

import { Outbox, deliver } from "../model/outbox.js";
import { post } from "../view/api.js";
import { storage } from "../view/storage.js";

const outbox = new Outbox(storage());
const waiting = outbox.letters().length;
if ((await deliver(outbox, outbox.letters(), post)) > 0 && outbox.letters().length < waiting) location.reload();
