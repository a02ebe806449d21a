import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  {
    files: ["page/**/*.js"],
    languageOptions: { globals: globals.browser },
  },
  {
    files: ["worker/*.js"],
    languageOptions: { globals: globals.serviceworker },
  },
  {
    files: ["unit/*.js"],
    languageOptions: { globals: globals.node },
  },
  {
    // The tests run in Node.js, and send functions to run in the browser.
    files: ["browser/**/*.js"],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
  },
  {
    rules: {
      "eqeqeq": "error",
      "no-shadow": "error",
      "prefer-const": "error",

      // One thing on a line.
      "brace-style": "error",
      "curly": "error",
      "max-len": ["error", { code: 120 }],
      "max-statements-per-line": "error",
      "no-multi-assign": "error",
      "no-nested-ternary": "error",
      "no-sequences": ["error", { allowInParentheses: false }],
      "one-var": ["error", "never"],
    },
  },
];
