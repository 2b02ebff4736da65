// Drives the built page as a user would. Any error in the console fails the test.
import AxeBuilder from "@axe-core/playwright";
import { test as base, expect } from "@playwright/test";
import { squareIn } from "./square.js";

export { expect };
export const PAGE = new URL("../../dist/queenstep.html", import.meta.url).href;

export class Player {
  constructor(page, element = page.locator("queenstep-player")) {
    this.page = page;
    this.element = element;
    this.status = element.getByRole("status");
    this.alert = element.getByRole("alert");
    this.board = element.locator("canvas").first();
    this.line = element.locator('[aria-current="step"]');
  }

  /** Loads the page afresh on a link. The empty one is a first visit. */
  async open(link = "v=1") {
    if (this.page.url() !== "about:blank") await this.page.goto("about:blank");
    await this.page.goto(link ? `${PAGE}#${link}` : PAGE);
  }

  /** Changes the address of the open page, as following a link does. It costs far less than `open`. */
  follow(link) {
    return this.page.evaluate(async (link) => {
      const before = location.href;
      location.hash = link;
      if (location.href !== before)
        await new Promise((opened) => addEventListener("hashchange", opened, { once: true }));
    }, link);
  }

  button(name) {
    return this.element.getByRole("button", { name, exact: true });
  }

  snapshot() {
    return this.element.evaluate((player) => player.snapshot());
  }

  async press(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  expectStep(step) {
    return expect
      .poll(async () => (await this.snapshot()).step, { intervals: [20, 50] })
      .toBe(step);
  }

  expectTheme(theme) {
    return expect(this.element.locator(".app")).toHaveAttribute("data-theme", theme);
  }

  async expectAccessible() {
    // Otherwise axe opens a window for each check, to gather frames that the page does not have.
    const { violations } = await new AxeBuilder({ page: this.page })
      .options({ resultTypes: ["violations"] })
      .setLegacyMode()
      .analyze();
    const faults = violations.flatMap(({ id, nodes }) =>
      nodes.map(({ html, failureSummary }) => [id, html, failureSummary]),
    );
    expect(faults).toEqual([]);
  }

  /** A square's middle within the board's canvas. */
  async square(row, col, size) {
    const n = (await this.snapshot()).queens.length;
    return squareIn(size ?? (await this.board.boundingBox()), n, row, col);
  }

  /** Opens the menu behind the three dots. */
  menu() {
    return this.element.getByLabel("More", { exact: true }).click();
  }

  async clickSquare(row, col) {
    const { x, y } = await this.square(row, col);
    await this.board.click({ position: { x, y } });
  }
}

export const test = base.extend({
  // Tests share a window. Playwright empties it between them, but for these three things.
  page: async ({ page, context }, use) => {
    const devtools = await context.newCDPSession(page);
    await devtools.send("Storage.clearDataForOrigin", {
      origin: "file://",
      storageTypes: "local_storage",
    });
    await devtools.send("Page.resetNavigationHistory");
    await devtools.detach();
    await page.mouse.move(0, 0);
    await use(page);
  },
  player: async ({ page }, use) => {
    const errors = [];
    page.on("pageerror", (error) => errors.push(String(error)));
    page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
    await use(new Player(page));
    expect(errors).toEqual([]);
  },
});
