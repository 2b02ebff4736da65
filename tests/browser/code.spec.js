// The code panel: its lit line, its breakpoints, and how it fits.
import { readFileSync, readdirSync } from "node:fs";
import { Search } from "../../dist/queenstep.js";
import { PROGRAMS, programsIn } from "../listings/programs.js";
import { FULL, fullUnless } from "./full.js";
import { expect, test } from "./player.js";

const LISTINGS = new URL("../../www/listings/", import.meta.url);
const LANGUAGES = readdirSync(LISTINGS).filter((folder) => folder !== "mistakes");
const USUAL = ["python"];
const LINES = ["column", "diagonal", "antidiagonal"];

/** The code on each line of the source file that carries a marker. */
function markedLines(language, method, mark) {
  const file = readdirSync(new URL(language, LISTINGS)).find((name) =>
    name.startsWith(`queens-${method}.`),
  );
  const lines = readFileSync(new URL(`${language}/${file}`, LISTINGS), "utf8")
    .replace(/\n\s*(?=\/\/ @)/g, " ")
    .split("\n");
  return lines
    .filter((line) => new RegExp(`@${mark}\\b`).test(line))
    .map((line) => line.replace(/(\/\/|#) @.*/, "").trim());
}

for (const language of LANGUAGES) {
  test(
    `every step of n = 4 lights its line of ${language}, in view`,
    fullUnless(language, USUAL),
    async ({ player }) => {
      await player.open();
      for (const method of ["scan", "sets", "arrays", "bitmask"]) {
        const steps = [...new Search({ method })];
        await player.follow(`method=${method}&code=${language}&panels=code`);
        const seen = await player.element.evaluate(async (element, count) => {
          const lit = [];
          for (let step = 1; step <= count; step++) {
            await element.seek(step);
            const [line, ...more] = element.shadowRoot.querySelectorAll('[aria-current="step"]');
            const [box, frame] = [line, line.closest(".sheet")].map((each) =>
              each.getBoundingClientRect(),
            );
            lit.push({
              text: line.textContent.trim(),
              fine: !more.length && box.top >= frame.top - 1 && box.bottom <= frame.bottom + 1,
            });
          }
          return lit;
        }, steps.length);
        for (const [index, { kind, attackers }] of steps.entries()) {
          const mark = attackers
            ? LINES.find((line) => attackers.some((by) => by.line === line))
            : kind;
          const { text, fine } = seen[index];
          if (!fine || !markedLines(language, method, mark).some((code) => text.startsWith(code)))
            throw new Error(`${method}, step ${index + 1}: "${text}" is not ${mark} in view`);
        }
      }
    },
  );
}

test("the language is remembered, and is part of the link", async ({ player, page }) => {
  await player.open();
  await page.getByLabel("Language").selectOption("csharp");
  await expect(page).toHaveURL(/code=csharp/);
  await player.open("code=go");
  await expect(page.getByLabel("Language")).toHaveValue("go");
  await player.open();
  await expect(page.getByLabel("Language")).toHaveValue("csharp");
});

test("a breakpoint stops play on its line, either way", async ({ player, page }) => {
  await player.open("speed=max");
  await page.getByRole("button", { name: "if row - col in diagonals" }).click();
  for (const [key, step] of [
    ["k", 3],
    ["k", 8],
    ["j", 3],
  ]) {
    await player.press(key);
    await player.expectStep(step);
    await expect(player.button("Play")).toBeVisible();
  }
});

test("step over and step out work in both directions", async ({ player }) => {
  await player.open("step=4");
  for (const [name, step] of [
    ["Step over", 9],
    ["Reverse over", 4],
    ["Step out", 21],
    ["Step back", 20],
    ["Reverse out", 1],
  ]) {
    if (name.startsWith("Reverse")) await player.menu();
    await player.button(name).click();
    await player.expectStep(step);
  }
});

test("count only, givens and a first solution each show code that does that", async ({
  player,
  page,
}) => {
  const listing = page.locator(".listing");
  await player.open("code=java");
  await page.getByLabel("Count only").check();
  await page.getByRole("button", { name: "Set-up" }).click();
  await expect(listing).toContainText("totalNQueens");
  await expect(listing).not.toContainText("board");
  await player.open("code=java&given=0.1");
  await expect(listing).toContainText("given");
  await expect(page.locator(".note")).toContainText(/pseudocode/i);
});

test("each bracket's steps light the lines of its own if", async ({ player, page }) => {
  await player.open("problem=parentheses&n=1&panels=code");
  for (const [text, number] of [
    ['path.append("(")', 11],
    ["if opened < n:", 10],
    ['path.append(")")', 15],
    [/solutions/, 8],
    ["path.pop()", 17],
    ["path.pop()", 13],
    ["if closed < opened:", 14],
  ]) {
    await player.press("ArrowRight");
    await expect(player.line).toHaveText(text);
    await expect(page.locator(".lit button")).toHaveAttribute("data-number", String(number));
  }
});

test("a listing gives its name and cost, and skips duplicates only if there are any", async ({
  player,
  page,
}) => {
  const [about, listing] = [page.locator(".about"), page.locator(".listing")];
  await player.open("problem=subsets&panels=code");
  await expect(about).toHaveText("LeetCode 78, Subsets O(n × 2^n) time, O(n) stack");
  await expect(listing).not.toContainText("continue");
  await player.follow("problem=subsets&items=1,2,2&panels=code");
  await expect(about).toContainText("LeetCode 90");
  await expect(listing).toContainText("items[i] == items[i - 1]");
  await player.follow("count=on&panels=code");
  await expect(about).toContainText("LeetCode 52");
  await player.follow("goal=first&code=cpp&panels=code");
  await expect(listing).toContainText("bool backtrack(int row)");
  await expect(about).not.toContainText("LeetCode");
});

/** Every listing of the engine's own searches in one language, as a link. */
function linksIn(language) {
  const programs = language === "pseudocode" ? PROGRAMS : programsIn(language);
  return programs.map(({ problem, method, goal, countOnly, variant = [] }) =>
    [
      `problem=${problem}`,
      variant.includes("duplicates") && "items=1,2,2",
      variant.includes("once") && "reuse=off",
      `goal=${goal}`,
      method && `method=${method}`,
      countOnly && "count=on",
      `code=${language}`,
    ]
      .filter(Boolean)
      .join("&"),
  );
}

/** The listing's different layouts at these steps. Each is its lines' tops, or "overflows". */
function layoutsWhileStepping(player, steps) {
  return player.element.evaluate(async (element, steps) => {
    const painted = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
    const layouts = new Set();
    for (const step of steps) {
      await element.seek(step);
      await painted();
      const sheet = element.shadowRoot.querySelector(".sheet");
      const rows = [...sheet.querySelectorAll("li")];
      const overflows =
        sheet.scrollHeight > sheet.clientHeight || sheet.scrollWidth > sheet.clientWidth;
      const tops = rows.map((row) => row.getBoundingClientRect().top);
      layouts.add(overflows ? "overflows" : tops.join());
    }
    return [...layouts];
  }, steps);
}

const ONE_LAYOUT_THAT_FITS = [expect.stringMatching(/^[\d.]+(,[\d.]+)+$/)];

for (const language of LANGUAGES) {
  test(
    `every function in ${language} fits at 1280x720, beside all panels`,
    FULL,
    async ({ player }) => {
      await player.open();
      for (const link of linksIn(language)) {
        await player.follow(link);
        const layouts = await layoutsWhileStepping(player, [0, 4]);
        expect(layouts, link).toEqual(ONE_LAYOUT_THAT_FITS);
      }
    },
  );
}

for (const view of ["panels=code,variables", "panels=code&present=on"]) {
  test(
    `the code stands still through the first 32 steps, with ${view}`,
    fullUnless(view, ["panels=code,variables"]),
    async ({ player }) => {
      await player.open(view);
      const steps = Array.from({ length: 33 }, (_, step) => step);
      const layouts = await layoutsWhileStepping(player, steps);
      expect(layouts).toEqual(ONE_LAYOUT_THAT_FITS);
    },
  );
}

function codeLine(page, number) {
  return page.locator(`.listing [data-number="${number}"]`);
}

test("the set-up is folded, and lines keep their numbers and indentation", async ({
  player,
  page,
}) => {
  const source = readFileSync(new URL("python/queens-sets.py", LISTINGS), "utf8");
  const lines = source
    .replace(/ +# @.*/g, "")
    .trimEnd()
    .split("\n");
  const shown = () => page.locator(".listing code").allTextContents();
  await player.open("panels=code");
  await expect(player.line).toHaveText("backtrack(0)");
  expect(await shown()).toEqual([...lines.slice(8, 28), lines[29]].map((line) => line.slice(8)));
  await expect(codeLine(page, 14)).toHaveText("if col in cols:");

  await player.button("Set-up, 10 lines").click();
  await expect.poll(shown).toEqual(lines);
  await player.button("Fold the set-up").click();
  await expect(codeLine(page, 1)).toHaveCount(0);
});

test("the code's font grows with the screen", async ({ player, page }) => {
  const size = () => player.line.evaluate((line) => parseFloat(getComputedStyle(line).fontSize));
  await player.open("n=8&step=500&panels=code,variables");
  await expect.poll(size).toBeGreaterThanOrEqual(13);
  await page.setViewportSize({ width: 1920, height: 1080 });
  await expect.poll(size).toBeGreaterThanOrEqual(20);
});

for (const [width, height] of [
  [320, 640],
  [390, 844],
  [844, 390],
  [1024, 768],
]) {
  test(
    `at ${width}x${height} no control or line of code is cut off`,
    fullUnless(width, [320]),
    async ({ player, page }) => {
      await page.setViewportSize({ width, height });
      await player.open(
        `code=pseudocode&step=9&panels=${width > 1000 ? "code,variables,tree" : "code"}`,
      );
      const controls = await page.locator(".code .toolbar :is(button, select, input)").all();
      expect(controls).not.toEqual([]);
      for (const control of controls) await expect(control).toBeInViewport({ ratio: 0.99 });
      await expect(player.line).toBeInViewport({ ratio: 0.9 });
      const isCut = (sheet) => sheet.scrollWidth > sheet.clientWidth;
      expect(await page.locator(".sheet").evaluate(isCut)).toBe(false);
    },
  );
}

for (const [name, number, steps] of [
  ["the first continue", 15, [2, 5]],
  ["the second continue", 17, [3, 8]],
  ["the base case's return", 12, [31, 48]],
  ["the function's head", 9, [1, 2, 5]],
]) {
  test(
    `a breakpoint on ${name} stays there, and stops when it runs`,
    fullUnless(number, [15]),
    async ({ player, page }) => {
      await player.open("speed=max&panels=code");
      await codeLine(page, number).click();
      await expect(page.locator('.listing [aria-pressed="true"]')).toHaveAttribute(
        "data-number",
        String(number),
      );
      for (const step of steps) {
        await player.press("k");
        await player.expectStep(step);
        await expect(page.locator(".hit button")).toHaveAttribute("data-number", String(number));
      }
    },
  );
}

test("a breakpoint stops step over and step out, until it is cleared", async ({ player, page }) => {
  await player.open("step=4&panels=code");
  await codeLine(page, 19).click();
  await player.button("Step over").click();
  await player.expectStep(6);
  await codeLine(page, 17).click();
  await player.button("Step out").click();
  await player.expectStep(8);
  await codeLine(page, 17).click();
  await codeLine(page, 19).click();
  await player.press("Shift+U");
  await player.expectStep(4);
});

test("stepping over an endless subtree with a breakpoint can be cancelled", async ({
  player,
  page,
}) => {
  await player.open("n=32&step=1&panels=code");
  await codeLine(page, 12).click();
  await player.button("Step over").click();
  await player.button("Cancel").click();
  await player.press("ArrowRight");
  await player.expectStep(2);
});

test("a breakpoint follows its line into another language, or stops nothing", async ({
  player,
  page,
}) => {
  const marked = page.locator('.listing [aria-pressed="true"]');
  await player.open("speed=max&panels=code");
  await codeLine(page, 22).click();
  await page.getByLabel("Language").selectOption("java");
  await expect(marked).toHaveText("diagonals.add(row - col);");

  await player.open("method=scan&speed=max&panels=code&code=python");
  await page.getByRole("button", { name: "if not is_safe" }).click();
  await player.follow("method=sets&speed=max&panels=code&code=python");
  await expect(marked).toHaveCount(0);
  await player.press("k");
  await player.expectStep(78);
});

test("after a click on a line, Space and the arrows drive the player", async ({ player, page }) => {
  await player.open("speed=max&panels=code");
  await codeLine(page, 12).click();
  await player.press("ArrowRight", "ArrowRight", "ArrowLeft");
  await player.expectStep(1);
  await codeLine(page, 11).click();
  await player.press("Space");
  await player.expectStep(31);
  await expect(page.locator('.listing [aria-pressed="true"]')).toHaveCount(2);
});

test("the keyboard alone sets a breakpoint", async ({ player, page }) => {
  await player.open("panels=code,variables&step=3");
  await player.button("Set-up, 10 lines").focus();
  await player.press("Tab", "ArrowDown", "ArrowDown", "Enter");
  await expect(codeLine(page, 11)).toHaveAttribute("aria-pressed", "true");
  await player.expectAccessible();
});

test("a faulty line and its fix stay in view on a phone, even in the set-up", async ({
  player,
  page,
}) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await player.open("mode=mistakes&mistake=shared-rows&panels=code");
  for (let step = 0; step < 8; step++) {
    await expect(page.locator(".faulty")).toBeInViewport({ ratio: 0.95 });
    await expect(player.line).toBeInViewport({ ratio: 0.9 });
    await player.press("ArrowRight");
  }
});

test(
  "Find the bug shows the same lines whether or not the bug is in the set-up",
  FULL,
  async ({ player, page }) => {
    await player.open();
    for (let seed = 0; seed < 9; seed++) {
      await player.follow(`mode=mistakes&mistake=find&seed=${seed}&panels=code`);
      await expect(page.locator(".listing code", { hasText: "board = " })).toHaveCount(1);
      await expect(page.locator(".listing :is(.inert, .faulty, .pinned)")).toHaveCount(0);
    }
  },
);

test("a lesson's lines are pointed out, and in view on a phone", async ({ player, page }) => {
  const stressed = page.locator(".stressed");
  await player.open("mode=lesson&lesson=backtracking&stop=solution");
  await expect(stressed).toHaveText([/if row == n/, /solutions\.append/, /return/]);

  await page.setViewportSize({ width: 390, height: 844 });
  await player.open("mode=lesson&lesson=backtracking&stop=resume");
  await expect(stressed).toHaveText("for col in range(n):");
  await expect(stressed).toBeInViewport({ ratio: 0.9 });
});

test("a wrong guess is answered on its line, and moves no other", async ({ player, page }) => {
  await player.open("mode=mistakes&mistake=find&seed=3&panels=code");
  await expect(codeLine(page, 20)).toBeVisible();
  await page.evaluate(() => document.fonts.ready);
  const before = await codeLine(page, 20).boundingBox();
  await codeLine(page, 14).click();
  await expect(codeLine(page, 14).locator(".remark")).toBeInViewport({ ratio: 0.99 });
  expect(await codeLine(page, 20).boundingBox()).toEqual(before);
});

test("with the code hidden, a breakpoint stops play, says so, and can be cleared", async ({
  player,
  page,
}) => {
  await player.open("method=forward&speed=max&panels=code");
  await page.locator(".listing button", { hasText: "def prune" }).first().click();
  await player.press("6", "k");
  await player.expectStep(1);
  await player.button("Show the code").click();
  await expect(page.locator(".listing .hit")).toContainText("def prune");
  await player.press("6");
  await player.button("Clear breakpoints").click();
  await player.press("k");
  await expect.poll(() => player.snapshot()).toMatchObject({ done: true });
});
