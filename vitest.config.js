import { defineConfig } from "vitest/config";

export default defineConfig({
  // Packages resolve to each other's source, so a test needs no build unless it starts a process.
  ssr: { resolve: { conditions: ["@kie/source", "node"] } },
  test: {
    include: ["{packages,apps}/*/{src,test}/**/*.test.ts", "scripts/*.test.js"],
    setupFiles: [`${import.meta.dirname}/scripts/seed-property-tests.js`],
    testTimeout: 180_000,
    hookTimeout: 180_000,
  },
});
