import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  {
    rules: {
      eqeqeq: "error",
      "max-len": ["error", { code: 120 }],
      "no-shadow": "error",
      "no-var": "error",
      "prefer-const": "error",
    },
  },
  {
    // The exporter joins these into one script element; each names what it takes from the others.
    files: ["resources/player/**/*.js"],
    languageOptions: { ecmaVersion: 2022, sourceType: "script", globals: globals.browser },
    rules: {
      "no-unused-vars": ["error", { argsIgnorePattern: "^_", ignoreRestSiblings: true }],
      "no-restricted-properties": [
        "error",
        ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({
          property,
          message: "A level's text is plain text: use textContent.",
        })),
      ],
    },
  },
  {
    files: ["packaging/supabase/local/*.mjs", "tests/backend/*.mjs", "tests/bench/*.mjs", "tests/race/*.mjs"],
    languageOptions: { globals: globals.node },
  },
  {
    files: ["packaging/supabase/functions/*/*.mjs"],
    languageOptions: { globals: globals["shared-node-browser"] },
  },
  {
    files: ["tests/golden/*.mjs", "tests/wasm/*.mjs"],
    languageOptions: { globals: globals.node },
  },
  {
    // Some of their functions run in the page.
    files: ["tests/player/*.mjs", "tests/club/*.mjs", "tests/bench/web_bench.mjs"],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
  },
];
