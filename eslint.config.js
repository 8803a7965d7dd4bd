import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["target"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "prefer-const": "error", "no-var": "error" } },
  { files: ["static/js/view/**", "static/js/pages/**", "static/js/*.js", "tests/browser/**"], languageOptions: { globals: globals.browser } },
  { files: ["static/**"], rules: { "no-sequences": ["error", { allowInParentheses: false }] } },
  // The models get no browser globals, which keeps them free of the DOM.
  { files: ["static/js/model/**"], languageOptions: { globals: globals["shared-node-browser"] } },
  { files: ["static/bundle.js", "tests/**", "benches/**"], languageOptions: { globals: globals.node } },
];
