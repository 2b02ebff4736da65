// Your code: the search for the faulty line, and the change that it proves.
import { FULL } from "../full.js";
import { expect } from "../player.js";
import { LONG_WAIT, test } from "./coder.js";
import { COMBINATIONS, NO_REUSE, RIGHT } from "./programs.js";

/** No small edit mends it, and there are many to try. */
const HOPELESS = `function combinationSum(candidates, target) {
${"  for (let i = 0; i < 3; i++) if (candidates[i] < target - i) target += i - i;\n".repeat(30)}  return [];
}
`;

test("the line is marked, and its change is shown, applied and undone", async ({ coder }) => {
  const change = coder.card.getByRole("list", { name: "The change" });
  await coder.openCode(NO_REUSE, "speed=max");
  await coder.run("wrong");
  const { line, step } = await coder.foundFault();
  expect(NO_REUSE.split("\n")[line - 1]).toContain("dfs(i + 1,");
  await coder.expectStep(step);
  await expect(coder.card).not.toContainText("dfs(i,");
  await coder.button("Show the change").click();
  await expect(change.locator("code")).toHaveText([
    "dfs(i + 1, left - candidates[i]);",
    "dfs(i, left - candidates[i]);",
  ]);
  await coder.button("Apply it").click();
  await coder.expectVerdict("right");
  await coder.expectCode(COMBINATIONS);
  await coder.button("Undo the change").click();
  await coder.expectVerdict("wrong");
  await coder.expectCode(NO_REUSE);
});

test("the verdict comes first, and with no proof no line is named", FULL, async ({ coder }) => {
  test.slow();
  await coder.openCode(HOPELESS);
  await coder.run("wrong");
  await coder.card.getByRole("button", { name: "Cancel" }).click();
  await expect(coder.card.getByRole("progressbar")).toHaveCount(0);
  await coder.button("Find the line").click();
  await coder.input.fill("[2, 3], 5");
  await coder.press("Enter");
  await expect(coder.card).toContainText("On this input it differs");
  await expect(coder.card).toContainText("No small change was found", LONG_WAIT);
  expect((await coder.snapshot()).fault).not.toHaveProperty("line");
  await expect(coder.button("Show the change")).toHaveCount(0);
});

test("an exercise can withhold the change", FULL, async ({ coder }) => {
  const file = `version = 1\ntitle = "Sums"\nfunction = "combinationSum"\nlanguage = "javascript"
show_change = false\norder = "any-inside"\ncases = [[[2], 4], [[2, 3], 7], [[3, 2, 5], 8]]
solution = '''${COMBINATIONS}'''`;
  await coder.openCode(NO_REUSE);
  await coder.chooseFile("sums.toml", file);
  await expect(coder.exercise).toHaveText("Sums");
  await coder.run("wrong");
  expect((await coder.foundFault()).line).toBe(8);
  await expect(coder.button("Show the change")).toHaveCount(0);
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true });

  test("the verdict and the code are shown one at a time", FULL, async ({ coder }) => {
    await coder.openCode(NO_REUSE);
    await coder.button("Run").tap();
    const { step } = await coder.foundFault();
    await expect(coder.editor).toHaveCount(0);
    await coder.button(`Go to step ${step}`).tap();
    await expect(coder.editor.getByText("candidates[i]);").last()).toBeInViewport();
    await expect(coder.card).toHaveCount(0);
    await coder.button("Verdict").tap();
    await coder.button("Show the change").tap();
    await coder.expectAccessibleInBothThemes();
    await coder.button("Apply it").tap();
    await coder.expectVerdict("right");
  });

  test("a change under a long verdict is brought into sight", FULL, async ({ coder }) => {
    await coder.openCode(RIGHT.replace("downs.add(row - col)", "downs.add(col - row)"));
    await coder.button("Run").tap();
    await coder.foundFault();
    await coder.button("Show the change").tap();
    const added = await coder.card.locator(".added").boundingBox();
    const buttons = await coder.card.locator(".row").boundingBox();
    expect(added.y + added.height).toBeLessThanOrEqual(buttons.y + 1);
    await coder.button("Hide the change").tap();
    await expect(coder.card.getByRole("heading", { level: 2 })).toBeInViewport({ ratio: 1 });
  });
});
