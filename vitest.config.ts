import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["tests/**/*.test.ts"],
    globalSetup: "tests/support/global-setup.ts",
    // Most tests start a browser and then wait for it, so more workers than cores keep them busy.
    maxWorkers: Math.min(availableParallelism() + 1, 8),
    // A worker keeps its warm browser and its loaded modules from one file to the next.
    isolate: false,
    server: { deps: { external: [/\/dist\//] } },
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
