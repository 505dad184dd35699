import { join } from "node:path";
import { defineConfig } from "eslint/config";
import ts from "typescript-eslint";

export default defineConfig(
  { ignores: ["**/dist", "**/generated", "**/.turbo", "out", "cotrade-out", "tarballs"] },
  ts.configs.strictTypeChecked,
  {
    languageOptions: {
      parserOptions: { project: "./tsconfig.json", tsconfigRootDir: join(import.meta.dirname, "..") },
    },
    rules: {
      // Numeric loops index typed arrays within bounds that the type checker cannot see.
      "@typescript-eslint/no-non-null-assertion": "off",
      "@typescript-eslint/restrict-template-expressions": ["error", { allowNumber: true }],
    },
  },
  {
    files: ["{packages,apps}/*/src/**/*.{ts,tsx}"],
    rules: { "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }] },
  },
  // Tests need no annotations, and AssemblyScript has types of its own.
  { files: ["**/*.{js,mjs}", "**/test/**", "**/assembly/**"], extends: [ts.configs.disableTypeChecked] },
);
