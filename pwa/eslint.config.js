import js from "@eslint/js";
import { defineConfig } from "eslint/config";
import ts from "typescript-eslint";

/** The directories of src, from highest to lowest. Each may import only itself and those after it. */
const layers = ["app", "features", "recording", "player", "ui", "data"];

const restrictImports = (directory, forbidden) => ({
  files: [`src/${directory}/**`],
  rules: {
    "no-restricted-imports": [
      "error",
      {
        patterns: [{ regex: `^(\\.\\./)+(${forbidden.join("|")})/`, message: `Import order: ${layers.join(" > ")}.` }],
      },
    ],
  },
});

const textAttribute = "JSXAttribute[name.name=/^(alt|title|hint|question|placeholder|.*[lL]abel)$/]";
const textLiteral = "Literal[value=/[A-Za-z]/]";

export default defineConfig(
  { ignores: ["dist", "src/data/schema.d.ts"] },
  js.configs.recommended,
  {
    files: ["**/*.ts", "**/*.tsx"],
    extends: [ts.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true, tsconfigRootDir: import.meta.dirname } },
    rules: {
      eqeqeq: ["error", "always", { null: "ignore" }],
      "no-restricted-syntax": [
        "error",
        ...[
          "JSXText[value=/[A-Za-z]/]",
          `${textAttribute} > ${textLiteral}`,
          `:matches(JSXElement, ${textAttribute}) > JSXExpressionContainer > ConditionalExpression > ${textLiteral}`,
        ].map((selector) => ({ selector, message: "Move user-visible text to the directory's messages.ts." })),
      ],
      "@typescript-eslint/no-confusing-void-expression": ["error", { ignoreArrowShorthand: true }],
      "@typescript-eslint/restrict-template-expressions": ["error", { allowNumber: true }],
    },
  },
  layers.slice(1).map((layer, index) => restrictImports(layer, layers.slice(0, index + 1))),
  restrictImports("worker", layers.slice(0, -1)),
);
