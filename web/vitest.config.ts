import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    // These only stop a hang: a slow machine must not fail a test.
    testTimeout: 180_000,
    hookTimeout: 180_000,
    expect: { poll: { timeout: 30_000 } },
    maxWorkers: 2,
    // A retried test is marked so in the report, and should be mended.
    retry: process.env.CI ? 1 : 0,
    projects: [
      { extends: true, test: { name: "unit", include: ["src/**/*.test.ts"] } },
      {
        extends: true,
        // Each file starts its own server and browser, so they can share one loaded Playwright.
        test: {
          name: "browser",
          isolate: false,
          include: ["tests/**/*.test.ts"],
          globalSetup: "tests/harness/binary.ts",
        },
      },
    ],
  },
});
