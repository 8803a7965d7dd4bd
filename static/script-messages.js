// Used by bundle.js: gives each bundled script the messages that it uses, as the constant `MESSAGES`.

import fs from "node:fs";
import path from "node:path";

/** @typedef {import("./catalog.js").Fluent} Fluent */
/** @typedef {import("./catalog.js").Resource} Resource */

/**
 * Writes `messages/LANGUAGE/PAGE.js`, which a page loads before its script. The Vim module carries its own, in English.
 * @param {Fluent} fluent @param {Map<string, Resource>} catalogs @param {string} folder The bundled scripts.
 */
export function addScriptMessages(fluent, catalogs, folder) {
  /** @param {string} code @param {string} language */
  function messagesFor(code, language) {
    const source = fluent.serialize(usedBy(fluent, code, /** @type {Resource} */ (catalogs.get(language))), {});
    return JSON.stringify({ language, source });
  }

  for (const name of fs.readdirSync(path.join(folder, "pages"))) {
    const file = path.join(folder, "pages", name);
    const code = fs.readFileSync(file, "utf8");
    // A page may have two scripts.
    const shared = `self["messages/${name}"]`;
    fs.writeFileSync(file, `const MESSAGES=${shared};${code}`);
    for (const language of catalogs.keys()) {
      fs.mkdirSync(path.join(folder, "messages", language), { recursive: true });
      fs.writeFileSync(path.join(folder, "messages", language, name), `${shared}=${messagesFor(code, language)};`);
    }
  }
  const vimModule = path.join(folder, "vim-sudoku.js");
  const code = fs.readFileSync(vimModule, "utf8");
  fs.writeFileSync(vimModule, `const MESSAGES=${messagesFor(code, "en")};${code}`);
}

/**
 * The messages whose keys are among the code's strings, and those that they refer to. `key-${x}` stands for a family.
 * @param {Fluent} fluent @param {string} code @param {Resource} catalog
 */
function usedBy(fluent, code, catalog) {
  const messages = catalog.body.filter((entry) => entry instanceof fluent.Message);
  const strings = new Set(code.match(/(?<=["'`])[a-z][a-z\d-]*(?=["'`])/g));
  const families = code.match(/(?<=\(`)[a-z][a-z\d-]*-(?=\$\{)/g) ?? [];
  const used = new Set(
    messages.filter(({ id }) => strings.has(id.name) || families.some((start) => id.name.startsWith(start))),
  );
  const references = new (class extends fluent.Visitor {
    /** @param {import("@fluent/syntax").MessageReference} reference */
    visitMessageReference(reference) {
      for (const message of messages) if (message.id.name === reference.id.name) used.add(message);
    }
  })();
  for (const message of used) references.visit(message);
  return new fluent.Resource([...used]);
}
