import js from "@eslint/js";
import globals from "globals";

const foundry = { CONFIG: false, Hooks: false, foundry: false, game: false, ui: false };

export default [
  js.configs.recommended,
  {
    languageOptions: { globals: globals.browser },
    rules: { eqeqeq: "error", "prefer-const": "error" },
  },
  { files: ["foundry/**"], languageOptions: { globals: foundry } },
  { files: ["scripts/**", "tests/**", "src/node.js"], languageOptions: { globals: globals.node } },
];
