// Drives the built page as a user would. Any error in the console fails the test.
import { expect } from "@playwright/test";
import { violations } from "./axe.js";
import { squareIn } from "./square.js";
import { load, start, test as base } from "./window.js";

export { expect };

export class Player {
  constructor(page, element = page.locator("queenstep-player")) {
    this.page = page;
    this.element = element;
    this.status = element.getByRole("status");
    this.alert = element.getByRole("alert");
    this.board = element.locator("canvas").first();
    this.line = element.locator('[aria-current="step"]');
  }

  /** Starts a new app on a link. The empty link is a first visit, and `v=1` has the defaults. */
  open(link = "v=1") {
    return start(this.page, link);
  }

  /** The same, but it always loads the file, which costs several times as much. */
  load(link = "v=1") {
    return load(this.page, link);
  }

  /** Changes the open page's address, as following a link does. Resolves to the new fragment. */
  follow(link) {
    return this.page.evaluate(async (link) => {
      const before = location.href;
      location.hash = link;
      const { href, hash } = location;
      if (href !== before)
        await new Promise((opened) => addEventListener("hashchange", opened, { once: true }));
      return hash;
    }, link);
  }

  button(name) {
    return this.element.getByRole("button", { name, exact: true });
  }

  field(name) {
    return this.element.getByRole("textbox", { name, exact: true });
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

  expectFullScreen(isFull) {
    const isFullNow = () => this.page.evaluate(() => document.fullscreenElement !== null);
    return expect.poll(isFullNow).toBe(isFull);
  }

  async expectAccessible() {
    expect(await violations(this.page)).toEqual([]);
  }

  /** A theme changes only colours, so the second needs only the rules about those. */
  async expectAccessibleInBothThemes() {
    await this.expectTheme("light");
    await this.expectAccessible();
    await this.page.emulateMedia({ colorScheme: "dark" });
    await this.expectTheme("dark");
    expect(await violations(this.page, ["color-contrast", "link-in-text-block"])).toEqual([]);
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

  dropFile(name, text) {
    return this.element.locator(".app").evaluate(
      (app, [name, text]) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([text], name));
        app.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
      },
      [name, text],
    );
  }

  /** Gives a file to the chooser. `content` is a string or a buffer. */
  chooseFile(name, content) {
    const file = { name, mimeType: "text/plain", buffer: Buffer.from(content) };
    return this.element.locator("[type=file]").setInputFiles(file);
  }
}

export const test = base.extend({
  player: async ({ page }, use) => {
    const errors = [];
    page.on("pageerror", (error) => errors.push(String(error)));
    page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
    await use(new Player(page));
    expect(errors).toEqual([]);
  },
});
