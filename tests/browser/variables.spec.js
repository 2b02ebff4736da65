// The variables panel, and its stack of calls.
import { fullUnless } from "./full.js";
import { inkShare } from "./pixels.js";
import { expect, test } from "./player.js";

function valuesOf(page, name) {
  const variable = page.locator(".variable", { has: page.getByText(name, { exact: true }) });
  return variable.locator(".cell b");
}

test("the variables and the board light each other", async ({ player, page }) => {
  await player.open("step=4");
  await expect(page.locator(".stack li")).toHaveText(["row=0 col=0", "row=1 col=2"]);
  await expect(page.locator('.cell[data-kind="place"] b')).toHaveText(["2", "-1", "3"]);
  await player.board.hover({ position: await player.square(2, 3) });
  await expect(page.locator(".cell.pointed b")).toHaveText(["-1"]);

  await player.open("step=31");
  const plain = () => inkShare(player, "dark-square", 1, 2);
  await expect.poll(plain).toBe(1);
  await page.locator(".cell", { hasText: "-1" }).hover();
  await expect.poll(plain).toBe(0);
});

test("at a place, the variables are those of the call that placed", async ({ player, page }) => {
  await player.open("n=6&method=bitmask&step=5");
  await expect(page.locator(".stack li").last()).toHaveText("row=4 col=3");
  await expect(valuesOf(page, "available")).toHaveText([..."000100"]);
  await expect(valuesOf(page, "cols")).toHaveText([..."111010"]);

  await player.open("problem=combination-sum&items=2,3&target=7&step=2");
  await expect(page.locator(".stack li").last()).toHaveText("start=0 total=2 i=0");
  await expect(valuesOf(page, "total")).toHaveText(["2"]);
});

test("in fast play the stack agrees with the sets, and no value is marked", async ({ player }) => {
  await player.open("n=12&speed=1000&panels=code,variables");
  await player.press("k");
  const seen = await player.element.evaluate(async ({ shadowRoot }) => {
    const texts = (selector) =>
      [...shadowRoot.querySelectorAll(selector)].map((each) => each.textContent);
    const samples = new Map();
    while (samples.size < 6) {
      await new Promise(requestAnimationFrame);
      const calls = texts(".stack li");
      const cols = texts(".variable:first-child b");
      samples.set(calls.join(), { calls, cols, marked: texts(".cell[data-kind]") });
    }
    return [...samples.values()];
  });
  for (const { calls, cols, marked } of seen) {
    const callers = calls.slice(0, -1).map((call) => call.split("col=")[1]);
    expect(cols).toEqual(expect.arrayContaining(callers));
    expect(cols.length - callers.length).toBeLessThanOrEqual(1);
    expect(marked).toEqual([]);
  }
});

for (const panels of ["variables", "code,variables", "code,variables,tree,solutions"]) {
  test(
    `with ${panels}, values are whole and the running call shows`,
    fullUnless(panels, ["code,variables"]),
    async ({ player, page }) => {
      await player.open();
      for (const link of [
        "n=8&step=500",
        "n=8&method=scan&step=50",
        "problem=sudoku&step=2000",
        "problem=word-search&step=9",
      ]) {
        await player.follow(`${link}&panels=${panels}`);
        await expect(page.locator(".stack li").last()).toBeInViewport({ ratio: 0.9 });
        await expect(page.locator(".cell[data-kind]").first()).toBeInViewport({ ratio: 0.9 });
        const cut = (values) =>
          values.filter((value) => value.scrollWidth > value.clientWidth).length;
        expect(await page.locator(".cell b").evaluateAll(cut), link).toBe(0);
      }
    },
  );
}
