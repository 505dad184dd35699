/** Build settings for a package: one ES module with its types. */
export function library(overrides = {}) {
  return {
    entry: ["src/index.ts"],
    format: "esm",
    target: "node20",
    // tsup sets `baseUrl`, which TypeScript 6 deprecates.
    dts: { compilerOptions: { ignoreDeprecations: "6.0" } },
    clean: true,
    removeNodeProtocol: false,
    ...overrides,
  };
}
