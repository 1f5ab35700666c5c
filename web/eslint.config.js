import js from "@eslint/js";
import svelte from "eslint-plugin-svelte";
import { defineConfig } from "eslint/config";
import globals from "globals";
import ts from "typescript-eslint";

const WORDS = "/[A-Za-z]{2}/";

export default defineConfig(
  js.configs.recommended,
  ts.configs.recommended,
  svelte.configs.recommended,
  { files: ["src/**"], languageOptions: { globals: globals.browser } },
  { ignores: ["src/**"], languageOptions: { globals: globals.node } },
  { files: ["public/sw.js"], languageOptions: { globals: globals.serviceworker } },
  {
    files: ["**/*.svelte", "**/*.svelte.ts"],
    languageOptions: { parserOptions: { parser: ts.parser } },
    rules: {
      // The server's content security policy forbids style attributes; style: directives are fine.
      "no-restricted-syntax": [
        "error",
        { selector: "SvelteAttribute[key.name='style']", message: "Use a style: directive." },
        {
          selector: `SvelteElement > SvelteText[value=${WORDS}], SvelteIfBlock > SvelteText[value=${WORDS}], SvelteAttribute[key.name=/^(aria-label|title|label|hint|placeholder|alt)$/] > SvelteLiteral[value=${WORDS}]`,
          message: "Put these words in the catalogue.",
        },
      ],
    },
  },
);
