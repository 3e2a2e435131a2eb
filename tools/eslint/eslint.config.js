// The rules for all of our JavaScript. `make lint` runs ESLint from the top of the repository,
// and the paths here start there.

import js from "@eslint/js";
import { defineConfig, globalIgnores } from "eslint/config";
import globals from "globals";

const RUN_BY_NODE = ["ruzzle/dojo/site/node/**", "tools/**"];

export default defineConfig([
  globalIgnores([".*/", "build/", "dist/", "tests/released/", "**/assets-*/"]),
  js.configs.recommended,
  {
    linterOptions: { reportUnusedDisableDirectives: "error" },
    rules: {
      "array-callback-return": "error",
      eqeqeq: ["error", "smart"],
      "no-eval": "error",
      "no-implied-eval": "error",
      "no-sequences": "error",
      "no-unused-vars": ["error", { argsIgnorePattern: "^_", ignoreRestSiblings: true }],
      "no-var": "error",
      "prefer-const": "error",
      // A page's own `name`, `status` or `event`, left undefined, would silently be the window's.
      "no-restricted-globals": ["error", "event", "length", "name", "open", "status", "stop", "top"],
      "no-restricted-properties": [
        "error",
        ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({
          property,
          message: "Users' text must stay text: build elements, or set textContent.",
        })),
      ],
    },
  },
  { files: RUN_BY_NODE, languageOptions: { globals: globals.nodeBuiltin } },
  { ignores: RUN_BY_NODE, languageOptions: { globals: globals.browser } },
  { files: ["ruzzle/dojo/site/static/**"], languageOptions: { globals: { ace: "readonly" } } },
  { files: ["**/worker.js"], languageOptions: { globals: globals.worker } },
]);
