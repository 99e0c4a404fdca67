import { defineConfig } from "@playwright/test";
import { LAUNCH } from "./tests/browser/site.ts";

export default defineConfig({
  testDir: "tests/browser",
  workers: 1,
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
