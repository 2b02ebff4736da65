// Takes the README's picture of the built page.
import { chromium } from "@playwright/test";
import { pathToFileURL } from "node:url";
import { findBrowser } from "./browser";

const browser = await chromium.launch({ executablePath: findBrowser() });
const page = await browser.newPage({
  viewport: { width: 1280, height: 720 },
  deviceScaleFactor: 2,
});
await page.goto(`${pathToFileURL("dist/queenstep.html")}#n=8&step=4360&panels=tree`);
await page.getByText("4,360 / 17,868").waitFor();
await page.evaluate(() => document.fonts.ready);
// The tree is laid out in slices, and nothing on the page says when the last is done.
await page.waitForTimeout(1000);
await page.screenshot({ path: "docs/screenshot.png" });
await browser.close();
