// Gives the models what the bundler gives a page: its messages.

import * as fluent from "@fluent/syntax";

import { readCatalogs } from "../../static/catalog.js";

globalThis.MESSAGES = { language: "en", source: fluent.serialize(readCatalogs(fluent).get("en"), {}) };
