// Drives the built page as a user would. Any error in the console fails the test.
import { test as base, expect } from "@playwright/test";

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

  /** Loads the page afresh on a link. */
  async open(link = "") {
    await this.page.goto("about:blank");
    await this.page.goto(link ? `${PAGE}#${link}` : PAGE);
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
    return expect.poll(async () => (await this.snapshot()).step).toBe(step);
  }

  /** A square's middle within the board's canvas, by the margins of src/scene/grid.rs. */
  async square(row, col) {
    const n = (await this.snapshot()).queens.length;
    const { width, height } = await this.board.boundingBox();
    const margin = Math.min(46, Math.max(18, Math.min(width, height) * 0.055));
    const cell = Math.floor((Math.min(width, height) - margin - 5) / n);
    const along = (length, index) => (length + margin - 5 - cell * n) / 2 + cell * (index + 0.5);
    return { x: along(width, col), y: along(height, row), cell };
  }

  async clickSquare(row, col) {
    const { x, y } = await this.square(row, col);
    await this.board.click({ position: { x, y } });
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
