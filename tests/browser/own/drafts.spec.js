// Your code: no draft is lost, and each can be told from the rest.
import { FULL } from "../full.js";
import { expect } from "../player.js";
import { Coder, test } from "./coder.js";
import { FIBONACCI, NOT_UNDONE, RIGHT } from "./programs.js";

/** Opens Your code with these drafts stored, the latest first. */
async function openWith(coder, sources) {
  const drafts = sources.map((source) => ({
    language: "javascript",
    source,
    problem: "queens",
    call: "",
  }));
  await coder.open("panels=none");
  await coder.page.evaluate(
    (text) => localStorage.setItem("queenstep-drafts", text),
    JSON.stringify(drafts),
  );
  await coder.open("mode=own&code=javascript");
  await coder.expectCode(sources[0]);
}

test("typing over a draft, or deleting it, can be undone", async ({ coder }) => {
  await openWith(coder, [FIBONACCI]);
  await coder.editor.click();
  await coder.press("ControlOrMeta+a", "x", "y");
  expect(await coder.drafts()).toEqual(["xy", FIBONACCI]);
  await coder.button("Undo").click();
  await coder.expectCode(FIBONACCI);

  await coder.element.getByLabel("Drafts").selectOption("Delete this draft");
  expect(await coder.drafts()).toEqual(["xy"]);
  await coder.editor.press("ControlOrMeta+z");
  await coder.expectCode(FIBONACCI);
  expect(await coder.drafts()).toEqual([FIBONACCI, "xy"]);
});

test("no draft is dropped, and no two have one title", async ({ coder }) => {
  const numbered = Array.from({ length: 25 }, (_, index) => `${FIBONACCI}fib(${index});`);
  const sources = [...numbered, FIBONACCI, `${FIBONACCI} `, `${FIBONACCI}  `];
  await openWith(coder, sources);
  await coder.paste(RIGHT);
  expect(await coder.drafts()).toEqual([RIGHT, ...sources]);
  const titles = await coder.element.getByLabel("Drafts").locator("option").allTextContents();
  expect(titles).toContain("fib: JavaScript, 5 lines, with “fib(7);”");
  expect(new Set(titles).size).toBe(titles.length);
});

test(
  "a call is cleared when a paste replaces its function, and Undo brings it back",
  FULL,
  async ({ coder }) => {
    await coder.openCode(FIBONACCI, "call=console.log(fib(5))");
    await coder.paste(`${RIGHT}console.log("done");`);
    await expect(coder.element.getByLabel("Your call")).toHaveValue("");
    await coder.button("Undo").click();
    await expect(coder.element.getByLabel("Your call")).toHaveValue("console.log(fib(5))");
  },
);

test(
  "full storage is reported, and drafts are saved once there is room",
  FULL,
  async ({ coder, page }) => {
    await openWith(coder, [FIBONACCI]);
    await page.evaluate(() => {
      for (let size = 2 ** 23; size >= 1; size /= 2) {
        try {
          localStorage.setItem(`filler ${size}`, "x".repeat(size));
        } catch {
          // A smaller piece may still fit.
        }
      }
    });
    await coder.paste(RIGHT);
    const warning = page.getByText("Your drafts are not being saved");
    await expect(warning).toBeVisible();
    await page.evaluate(() => localStorage.removeItem(`filler ${2 ** 22}`));
    await expect(warning).toBeHidden();
    expect(await coder.drafts()).toEqual([RIGHT, FIBONACCI]);
  },
);

test(
  "a second tab that types over a draft leaves it for the first",
  FULL,
  async ({ browser, site }) => {
    site.copy("dist", ".");
    const address = `${await site.serve()}queenstep.html#mode=own&code=javascript`;
    const context = await browser.newContext();
    const [first, second] = [
      new Coder(await context.newPage()),
      new Coder(await context.newPage()),
    ];
    await first.page.goto(address);
    await first.editor.fill(NOT_UNDONE);
    const [draft] = await first.drafts();
    await second.page.goto(address);
    await second.expectCode(draft);
    await second.editor.click();
    await second.press("ControlOrMeta+a", "x");
    await expect.poll(() => first.drafts()).toEqual(["x", draft]);
    await expect(first.element.getByLabel("Drafts")).toContainText("A script");
    await context.close();
  },
);
