import js from "@eslint/js";
import { defineConfig } from "eslint/config";
import globals from "globals";
import typescript from "typescript-eslint";

export default defineConfig(
  { ignores: ["dist"] },
  js.configs.recommended,
  { files: ["**/*.js"], languageOptions: { globals: globals.node } },
  { files: ["tests/jsdom.test.cjs"], languageOptions: { globals: { ...globals.node, ...globals.jest } } },
  { files: ["tests/*.ts"], extends: [typescript.configs.strict] },
  {
    files: ["src/*.ts"],
    extends: [typescript.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
  },
);
