// Drives the built page as a user would, over WebDriver.
import assert from "node:assert/strict";
import { expect } from "@playwright/test";
import { squareIn } from "../browser/square.js";

/** Runs `check` until it does not throw, and resolves to what it returned. */
export async function eventually(check) {
  let result;
  await expect(async () => (result = await check())).toPass({ intervals: [50], timeout: 60_000 });
  return result;
}

export class Page {
  #troubles = [];

  /** `url` is that of a page from `watchedPage`. */
  constructor(driver, url) {
    this.driver = driver;
    this.url = url;
  }

  /** Loads the page afresh on a link. The link's settings beat any that a test has saved. */
  async open(link) {
    this.#troubles = await this.takeTroubles();
    await this.driver.get("about:blank");
    await this.driver.get(link ? `${this.url}#code=python&speed=2&theme=light&${link}` : this.url);
    await eventually(() => this.snapshot());
  }

  /** Runs a function in the page. It is given the player's shadow root, then `args`. */
  run(action, ...args) {
    const root = 'document.querySelector("queenstep-player").shadowRoot';
    return this.driver.executeScript(`return (${action})(${root}, ...arguments)`, ...args);
  }

  snapshot() {
    return this.run((root) => root.host.snapshot());
  }

  /** Waits for a step, and returns its snapshot. */
  atStep(step) {
    return eventually(async () => {
      const snapshot = await this.snapshot();
      assert.equal(snapshot.step, step);
      return snapshot;
    });
  }

  /** Waits until the visible matches of `selector` hold the text. */
  shows(selector, pattern) {
    const read = (root, selector) =>
      [...root.querySelectorAll(selector)]
        .filter((each) => each.getClientRects().length > 0)
        .map((each) => each.textContent);
    return eventually(async () =>
      assert.match((await this.run(read, selector)).join("\n"), pattern),
    );
  }

  press(...keys) {
    return this.driver
      .actions({ async: true })
      .sendKeys(...keys)
      .perform();
  }

  /** Presses at the first point, and lets go at the last. */
  drag(...points) {
    const [first, ...rest] = points.map(({ x, y }) => ({
      x: Math.round(x),
      y: Math.round(y),
      duration: 0,
    }));
    const mouse = this.driver.actions({ async: true }).move(first).press();
    for (const point of rest) mouse.move(point);
    return mouse.release().perform();
  }

  /** Where the first visible match is. With `name`, the first of that label or text. */
  box(selector, name = null) {
    const find = (root, selector, name) => {
      const named = (each) =>
        name === null || (each.getAttribute("aria-label") ?? each.textContent).trim() === name;
      const found = [...root.querySelectorAll(selector)].find(
        (each) => named(each) && each.getClientRects().length > 0,
      );
      if (!found) throw new Error(`There is no ${selector} ${name ?? ""}.`);
      found.scrollIntoView({ block: "nearest" });
      return found.getBoundingClientRect().toJSON();
    };
    return eventually(() => this.run(find, selector, name));
  }

  async click(name, selector = "button") {
    const { x, y, width, height } = await this.box(selector, name);
    await this.drag({ x: x + width / 2, y: y + height / 2 });
  }

  /** A square's middle within the board's canvas. */
  async #square(row, col) {
    const n = (await this.snapshot()).queens.length;
    const canvas = await this.box("canvas");
    return { ...squareIn(canvas, n, row, col), canvas };
  }

  async clickSquare(row, col) {
    const { x, y, canvas } = await this.#square(row, col);
    await this.drag({ x: canvas.x + x, y: canvas.y + y });
  }

  /** Which of the theme's `colours` are painted in the middle of a square. */
  async coloursAt(row, col, colours) {
    const read = (root, { x, y, cell }, colours) => {
      const canvas = root.querySelector("canvas");
      const area = [x - cell / 4, y - cell / 4, cell / 2, cell / 2];
      const ratio = canvas.width / canvas.clientWidth;
      const { data } = canvas
        .getContext("2d")
        .getImageData(...area.map((length) => length * ratio));
      return colours.filter((name) => {
        const hex = getComputedStyle(canvas).getPropertyValue(`--${name}`);
        const ink = hex.match(/\w\w/g).map((pair) => parseInt(pair, 16));
        let pixels = 0;
        for (let at = 0; at < data.length; at += 4)
          if (ink.every((value, channel) => Math.abs(data[at + channel] - value) < 12)) pixels++;
        return pixels > 20;
      });
    };
    return this.run(read, await this.#square(row, col), colours);
  }

  /** The errors and requests of every page opened since this was last called. */
  async takeTroubles() {
    const latest = await this.driver.executeScript("return window.takeTroubles?.() ?? []");
    return [...this.#troubles.splice(0), ...latest];
  }
}
