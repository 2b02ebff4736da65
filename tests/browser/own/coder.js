// A player in the mode Your code.
import { paste } from "../clipboard.js";
import { Player, expect } from "../player.js";
import { test as base } from "../site.js";
import { linkTo } from "./programs.js";

/** Starting Python, or searching for a fix, can take this long on a busy machine. */
export const LONG_WAIT = { timeout: 80_000 };

export class Coder extends Player {
  editor = this.element.getByRole("textbox", { name: /^Your code/ });
  card = this.element.getByRole("region", { name: "Verdict" });
  printed = this.element.getByRole("group", { name: "What it printed" });

  exercise = this.element.getByRole("button", { name: /^Exercise: / });
  input = this.element.getByRole("textbox", { name: "Input" });
  statement = this.element.getByRole("group", { name: "The problem" });

  /** Searches the list of exercises, and chooses the first match. */
  async choose(query) {
    await this.exercise.click();
    await this.element.getByRole("searchbox").fill(query);
    await this.press("Enter");
  }

  /** Opens a link that holds a JavaScript program, unless `keys` name another language. */
  async openCode(source, keys) {
    await this.open(linkTo(source, keys));
    await this.editor.waitFor();
  }

  /** The editor's text. It holds only the lines in sight, so this is for short programs. */
  async code() {
    return (await this.editor.locator(".cm-line").allTextContents()).join("\n");
  }

  expectCode(source) {
    return expect.poll(() => this.code()).toBe(source);
  }

  /** Replaces all the code. */
  async paste(source) {
    await this.editor.click();
    await this.press("ControlOrMeta+a");
    await paste(this.page, source);
  }

  /** The text of each stored draft, the latest first. */
  drafts() {
    return this.page.evaluate(() =>
      JSON.parse(localStorage.getItem("queenstep-drafts") ?? "[]").map(({ source }) => source),
    );
  }

  /** Resolves to the snapshot, once the code in the editor has this verdict. */
  async expectVerdict(verdict) {
    await expect(this.card.and(this.element.locator(":not(.stale)"))).toBeVisible(LONG_WAIT);
    await expect.poll(() => this.snapshot()).toMatchObject({ verdict });
    return this.snapshot();
  }

  /** Resolves to the fault, once the search has proved its line. */
  async foundFault() {
    await expect
      .poll(async () => (await this.snapshot()).fault?.line, LONG_WAIT)
      .toBeGreaterThan(0);
    return (await this.snapshot()).fault;
  }

  async run(verdict) {
    await this.button("Run").click();
    return this.expectVerdict(verdict);
  }

  /** Resolves to the snapshot of the last step. */
  async toEnd() {
    await this.element.locator(".app").focus();
    await this.press("End");
    await expect.poll(() => this.snapshot()).toMatchObject({ done: true });
    return this.snapshot();
  }

  lineNumber(line) {
    return this.element.locator(".cm-lineNumbers").getByText(String(line), { exact: true }).last();
  }
}

export const test = base.extend({
  // `player` is asked for so that an error in the console fails the test.
  coder: ({ player }, use) => use(new Coder(player.page)),
});
