// Lints every script in the project. Paths are from the project's root, where scripts/test runs it.

import js from "@eslint/js";
import { defineConfig, globalIgnores } from "eslint/config";
import globals from "globals";
import typescript from "typescript-eslint";

export default defineConfig(
  globalIgnores(["target", "end2end/playwright-report", "end2end/test-results"]),
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" } },
  { files: ["public/**/*.js"], languageOptions: { globals: globals.browser } },
  { files: ["public/keeper.js"], languageOptions: { globals: globals.serviceworker } },
  { files: ["end2end/**/*.js"], languageOptions: { globals: globals.node } },
  // The benchmark also holds functions that run in the page.
  { files: ["end2end/bench/*.js"], languageOptions: { globals: globals.browser } },
  {
    // With types, the linter catches a missing `await`, which would let a test pass unchecked.
    files: ["end2end/**/*.ts"],
    extends: [typescript.configs.recommendedTypeChecked],
    languageOptions: {
      parserOptions: { projectService: true, tsconfigRootDir: import.meta.dirname },
    },
  },
);
