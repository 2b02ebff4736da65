import { defineConfig } from "@playwright/test";
import { findBrowser } from "./tools/browser";

export default defineConfig({
  testDir: "tests/browser",
  fullyParallel: true,
  workers: 2,
  timeout: 90_000,
  expect: { timeout: 15_000 },
  // A busy machine can outlast a wait. A test that needed its retry is reported as flaky.
  retries: process.env["CI"] ? 1 : 0,
  reporter: "dot",
  use: {
    viewport: { width: 1280, height: 720 },
    launchOptions: { executablePath: findBrowser() },
  },
});
