import js from "@eslint/js";
import globals from "globals";

const foundry = { CONFIG: false, Hooks: false, foundry: false, game: false, ui: false };

export default [
  { ignores: ["**/src/wasm.js"] },
  js.configs.recommended,
  {
    languageOptions: { globals: globals.browser },
    rules: { eqeqeq: "error", "prefer-const": "error" },
  },
  { files: ["foundry/**"], languageOptions: { globals: foundry } },
  {
    // The renderer writes the call to `create` after this file's text.
    files: ["**/export/macro.js"],
    languageOptions: {
      globals: { ...foundry, JournalEntry: false, RollTable: false, Scene: false },
    },
    rules: { "no-unused-vars": ["error", { varsIgnorePattern: "^create$" }] },
  },
  { files: ["scripts/**", "tests/**", "src/node.js"], languageOptions: { globals: globals.node } },
];
