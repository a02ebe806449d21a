import css from "@eslint/css";
import js from "@eslint/js";
import compat from "eslint-plugin-compat";
import globals from "globals";

export default [
  { files: ["**/*.js"], ...js.configs.recommended },
  // These two, and the library in tsconfig.json, hold the page to the oldest browsers of package.json.
  {
    files: ["page/**/*.js", "worker/*.js", "slash.js"],
    plugins: { compat },
    languageOptions: { ecmaVersion: 2022 },
    rules: { "compat/compat": "error" },
  },
  {
    files: ["page/**/*.css"],
    language: "css/css",
    plugins: { css },
    // The page loses only some polish without the properties that are allowed.
    rules: {
      "css/use-baseline": [
        "error",
        { available: 2022, allowProperties: ["accent-color", "outline", "scrollbar-width", "user-select"] },
      ],
    },
  },
  {
    files: ["page/**/*.js", "slash.js"],
    languageOptions: { globals: globals.browser },
  },
  {
    files: ["worker/*.js"],
    languageOptions: { globals: { ...globals.serviceworker, inventory: "readonly" } },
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
    files: ["**/*.js"],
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
