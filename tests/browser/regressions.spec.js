// States that the page once got wrong, each reached by an unlucky order of ordinary actions.
import { expect, test } from "./player.js";

test("a refused link leaves the mistake as it was", async ({ player }) => {
  await player.open("mode=mistakes&mistake=no-copy");
  await player.follow("mode=mistakes&mistake=shared-rows&n=0");
  await expect(player.alert).toContainText("will not do for n.");
  await expect(player.element.getByText("Every stored answer is the one live board")).toBeVisible();
});

test("a link to a mistake opens alike, whatever was open before", async ({ player }) => {
  await player.open("mode=mistakes&mistake=no-copy");
  await player.follow("mode=mistakes");
  await expect(player.element.getByLabel("Mistake", { exact: true })).toHaveValue("no-undo");
});

test("a bad seed hides the same bug as the default seed", async ({ player }) => {
  await player.open("mode=mistakes&mistake=find");
  const code = await player.element.locator(".listing").textContent();
  await player.open("mode=mistakes&mistake=find&seed=x");
  await expect(player.alert).toContainText("will not do for seed.");
  await expect(player.element.locator(".listing")).toHaveText(code);
});

test("a refused link leaves the lesson at its stop", async ({ player }) => {
  await player.open("mode=lesson&stop=rows");
  await player.follow("mode=lesson&stop=cost&n=0");
  await expect(player.alert).toContainText("will not do for n.");
  await player.press("PageDown");
  await expect(player.element.getByLabel("Stop", { exact: true })).toHaveValue("conflict");
});

test("leaving a field whose text is already loaded keeps the step", async ({ player }) => {
  await player.open("problem=subsets");
  await player.element.getByLabel("Items").fill("4,5");
  await player.press("Enter", "PageDown", "PageDown");
  await player.expectStep(2);
  await player.button("Step forward").click();
  await player.expectStep(3);
});

test("a context menu on the timeline does not hold up play", async ({ page, player }) => {
  await player.open("n=4&speed=max");
  await player.element.getByLabel("Timeline").hover();
  // The menu takes the release, so the page never hears of it.
  await page.mouse.down({ button: "right" });
  await player.press("k");
  await player.expectStep(78);
  await page.mouse.up({ button: "right" });
});

test("the keys' square stays on a board that shrinks", async ({ player }) => {
  await player.open("mode=practise&task=place&n=2");
  await player.board.focus();
  await player.press("ArrowRight", "ArrowDown", "[", "Enter");
  await expect(player.element.getByLabel("Position")).toContainText("queen in column 0");
});

test("a link that turns Present off leaves full screen", async ({ page, player }) => {
  const isFull = () => page.evaluate(() => document.fullscreenElement !== null);
  await player.open("n=4");
  await player.button("Present").click();
  await expect.poll(isFull).toBe(true);
  await player.follow("n=5&present=off");
  await expect.poll(isFull).toBe(false);
});
