// Tests share a window, and the page that is loaded in it: a new one costs more than most tests do.
import { test as base } from "@playwright/test";

export const PAGE = new URL("../../dist/queenstep.html", import.meta.url).href;

const EVENTS = ["console", "pageerror", "request", "download", "filechooser"];

const holdsApp = (page) => page.url().split("#")[0] === PAGE;
const addressOf = (link) => (link ? `${PAGE}#${link}` : PAGE);

/** Loads the file. */
export async function load(page, link) {
  // Going to another fragment of the same file would not load it again.
  if (holdsApp(page)) await page.goto("about:blank");
  await page.goto(addressOf(link));
}

/** Starts a new app, with nothing of the last but what it stored. It loads the file if need be. */
export function start(page, link) {
  if (!holdsApp(page)) return load(page, link);
  return page.evaluate(async (address) => {
    const [script] = document.scripts;
    await script.stopPage();
    history.replaceState(null, "", address);
    script.startPage("");
  }, addressOf(link));
}

/** Stops the app, and clears the listeners, the storage and the pointer for the next test. */
async function reset(page) {
  for (const event of EVENTS) page.removeAllListeners(event);
  if (holdsApp(page)) {
    await page.evaluate(async () => {
      if (document.fullscreenElement) await document.exitFullscreen();
      await document.scripts[0].stopPage();
      localStorage.clear();
    });
  } else {
    await page.goto("about:blank");
    const devtools = await page.context().newCDPSession(page);
    const storage = { origin: "file://", storageTypes: "local_storage" };
    await devtools.send("Storage.clearDataForOrigin", storage);
    await devtools.detach();
  }
  await page.mouse.move(0, 0);
}

export const test = base.extend({
  /** The open windows: one for each combination of the options that are fixed when it opens. */
  // eslint-disable-next-line no-empty-pattern -- Playwright requires the pattern.
  windows: [({}, use) => use(new Map()), { scope: "worker" }],

  page: async ({ browser, windows, hasTouch, acceptDownloads, viewport, reducedMotion }, use) => {
    const key = JSON.stringify({ hasTouch, acceptDownloads });
    if (!windows.has(key)) windows.set(key, await browser.newPage());
    const page = windows.get(key);
    await page.setViewportSize(viewport);
    await page.emulateMedia({ media: null, colorScheme: "light", reducedMotion });
    await use(page);
    if (page.isClosed()) windows.delete(key);
    else await reset(page);
  },

  context: ({ page }, use) => use(page.context()),

  /** Takes a function to run in each page that this test loads, before the page's own scripts. */
  beforeLoad: async ({ page }, use) => {
    const scripts = [];
    await use(async (script) => {
      scripts.push(await page.addInitScript(script));
      await page.goto("about:blank");
    });
    if (page.isClosed()) return;
    for (const script of scripts) await script.dispose();
    await page.goto("about:blank");
  },
});
