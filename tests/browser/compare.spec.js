// Compare: the table of costs. The race is in pruning.spec.js.
import { reference, skip } from "../node/reference.js";
import { FULL } from "./full.js";
import { expect, test } from "./player.js";

const cellsOf = (page, n) =>
  page
    .locator("tbody tr")
    .nth(n - 1)
    .locator("td");

test("Compare counts the costs and the families, and Watch ends on the same cost", async ({
  player,
  page,
}) => {
  await player.open("mode=compare&n=8");
  await expect(cellsOf(page, 8)).toHaveText(["16,777,216", "40,320", "15,720", "2,056", "92"]);
  await expect(page.getByText("92 solutions become 12")).toBeVisible();
  await expect(page.locator(".series")).toHaveCount(5);
  const cost = (await page.getByText(/\d cells read/).textContent()).split(" ")[0];
  await player.open("n=8&method=scan&step=end");
  await expect(page.locator(".counters dd").last()).toHaveText(cost);
});

test("Compare's figures are the published ones", FULL, async ({ player, page }) => {
  test.skip(Boolean(skip), skip);
  await player.open("mode=compare&n=12");
  const published = reference("queens.json");
  for (const { n, places, conflicts, solutions } of published.slice(0, 16)) {
    const figures = [places + conflicts, places, solutions].map((figure) =>
      figure.toLocaleString("en-US"),
    );
    await expect(cellsOf(page, n)).toHaveText([/\d/, /\d/, ...figures]);
  }
  await expect(
    page.getByText(`become ${published[11].unique.toLocaleString("en-US")} `),
  ).toBeVisible();
});

test("Compare's count goes on after it is cancelled", FULL, async ({ player, page }) => {
  await player.open();
  await player.element.evaluate(async ({ shadowRoot }) => {
    location.hash = "mode=compare";
    // From inside the page, so that the count cannot end before the click arrives.
    const cancel = () => shadowRoot.querySelector("progress ~ button");
    while (!cancel()) await new Promise((turn) => setTimeout(turn));
    cancel().click();
  });
  await expect(player.button("Go on counting")).toBeVisible();
  await expect(cellsOf(page, 16).last()).toHaveText("…");
  await player.button("Go on counting").click();
  await expect(cellsOf(page, 16).last()).toHaveText("14,772,512");
});
