// Run from the top of the repository, for all of its JavaScript and TypeScript.

import js from "@eslint/js";
import hooks from "eslint-plugin-react-hooks";
import globals from "globals";
import typescript from "typescript-eslint";

export default [
  { ignores: ["web/dist", "bindings/js/wasm", "bindings/js/target"] },
  js.configs.recommended,
  { languageOptions: { globals: globals.browser } },
  {
    files: ["web/tests/**", "bindings/js/tests/**", "bindings/js/*.js"],
    languageOptions: { globals: globals.node },
  },
  ...typescript.configs.strictTypeChecked.map((config) => ({ ...config, files: ["**/*.{ts,tsx}"] })),
  {
    files: ["**/*.{ts,tsx}"],
    languageOptions: { parserOptions: { project: "tsconfig.json", tsconfigRootDir: import.meta.dirname } },
    plugins: { hooks },
    rules: {
      "hooks/rules-of-hooks": "error",
      "hooks/exhaustive-deps": "error",
      "@typescript-eslint/no-confusing-void-expression": ["error", { ignoreArrowShorthand: true }],
      "@typescript-eslint/restrict-template-expressions": ["error", { allowNumber: true }],
    },
  },
];
