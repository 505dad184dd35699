import { library } from "../../configs/tsup.js";

// Everything is bundled but the `dependencies`, which load files of their own.
export default library({
  entry: ["src/index.ts", "src/main.ts", "src/worker.ts"],
  dts: { ...library().dts, entry: "src/index.ts", resolve: [/^@cotrade\//, /^\.\//] },
  external: ["canvas", "@aws-sdk/client-s3"],
  // Bundled CommonJS libraries call `require` for Node's own modules.
  banner: {
    js: 'import { createRequire as _createRequire } from "node:module"; const require = _createRequire(import.meta.url);',
  },
});
