// The code beside a replay. The tab remembers its language.

import { loadForTab, storeForTab } from "../../platform/storage.js";
import { CodeView } from "../../ui/replay/code.js";

const KEY = "saga.language";

export const startCode = () => new CodeView(loadForTab(KEY), (language) => storeForTab(KEY, language));
