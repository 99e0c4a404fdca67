import { defineConfig } from "@playwright/test";
import { LAUNCH } from "./tests/support/site.ts";

export default defineConfig({
  testDir: "tests/web",
  testMatch: "*.spec.ts",
  workers: 2,
  fullyParallel: true,
  timeout: 60_000,
  expect: { timeout: 15_000 },
  reporter: "list",
  forbidOnly: true,
  use: {
    locale: "en-GB",
    viewport: { width: 1100, height: 700 },
    actionTimeout: 15_000,
    launchOptions: LAUNCH,
  },
});
