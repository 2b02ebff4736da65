import { defineConfig } from "@playwright/test";
import { findBrowser } from "./tools/browser";

export default defineConfig({
  testDir: "tests/browser",
  fullyParallel: true,
  forbidOnly: Boolean(process.env["CI"]),
  grepInvert: process.env["QUEENSTEP_FULL"] ? [] : /@full/,
  workers: "100%",
  timeout: 90_000,
  expect: { timeout: 15_000 },
  reporter: "dot",
  use: {
    // A new window costs more than most tests do, so each worker empties one and uses it again.
    reuseContext: true,
    permissions: ["clipboard-read", "clipboard-write"],
    viewport: { width: 1280, height: 720 },
    launchOptions: { executablePath: findBrowser() },
  },
});
