import { join } from "node:path";

const root = join(import.meta.dirname, "..");

// Unit tests run on the source; tests of the command run the built launcher.
export default {
  resolve: {
    alias: [
      { find: "@cotrade/report-generator", replacement: `${root}/apps/report-generator/src/index.ts` },
      { find: /^@cotrade\/([^/]+)\/([^/]+)$/, replacement: `${root}/packages/$1/src/$2/index.ts` },
      { find: /^@cotrade\/([^/]+)$/, replacement: `${root}/packages/$1/src/index.ts` },
    ],
  },
  test: {
    include: ["{packages,apps}/*/test/**/*.test.ts", "test/**/*.test.ts"],
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
};
