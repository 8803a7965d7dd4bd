import js from "@eslint/js";
import globals from "globals";

/** Forbids these scripts to import the files that match the patterns. */
function forbidImports(files, patterns, message) {
  return { files, rules: { "no-restricted-imports": ["error", { patterns: [{ group: patterns, message }] }] } };
}

const MODEL = "**/model/**";
const PLATFORM = "**/platform/**";
const PLATFORM_EXCEPT_DOM = [PLATFORM, "!**/platform/dom.js"];
const UI = "**/ui/**";
const CONTROLLERS = "**/controllers/**";
const PAGES = "**/pages/**";
const VIM_SUDOKU = "**/vim-sudoku.js";

export default [
  { ignores: ["target"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "prefer-const": "error", "no-var": "error" } },
  { files: ["static/**"], rules: { "no-sequences": ["error", { allowInParentheses: false }] } },

  {
    files: ["static/js/**", "tests/browser/**", "tests/engines/**"],
    ignores: ["static/js/model/**"],
    languageOptions: { globals: globals.browser },
  },
  // The models get no browser globals, which keeps them free of the DOM.
  { files: ["static/js/model/**"], languageOptions: { globals: globals["shared-node-browser"] } },
  { files: ["static/js/**"], languageOptions: { globals: { MESSAGES: "readonly" } } },
  { files: ["static/worker/**"], languageOptions: { globals: globals.serviceworker } },
  { files: ["static/*.js", "tests/**", "benches/**"], languageOptions: { globals: globals.node } },

  forbidImports(
    ["static/js/model/**"],
    [PLATFORM, UI, CONTROLLERS, PAGES, VIM_SUDOKU],
    "A model imports only other models and text.js.",
  ),
  forbidImports(
    ["static/js/platform/**"],
    [MODEL, UI, CONTROLLERS, PAGES, VIM_SUDOKU],
    "The platform imports nothing from other folders.",
  ),
  forbidImports(
    ["static/js/ui/**"],
    [...PLATFORM_EXCEPT_DOM, CONTROLLERS, PAGES, VIM_SUDOKU],
    "A component imports only models, platform/dom.js and other components. Pass it data and callbacks.",
  ),
  forbidImports(["static/js/text.js"], ["./*"], "Every layer imports this module."),
  forbidImports(["static/js/vim-sudoku.js"], [CONTROLLERS, PAGES], "Controllers and pages import this module."),
  forbidImports(["static/js/controllers/**"], [PAGES], "A page is an entry, and nothing imports it."),
  forbidImports(
    ["static/js/pages/**"],
    [MODEL, ...PLATFORM_EXCEPT_DOM, "!**/platform/page-script.js", UI, VIM_SUDOKU, "./*"],
    "A page imports only controllers, platform/dom.js and platform/page-script.js.",
  ),

  // Globals would get around the rules for imports.
  {
    files: ["static/js/**"],
    ignores: ["static/js/platform/**"],
    rules: { "no-restricted-globals": ["error", "fetch", "EventSource", "localStorage", "sessionStorage"] },
  },
];
