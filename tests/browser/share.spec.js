// The Share dialog: what it hands out must open on the same step.
import { readClipboard } from "./clipboard.js";
import { FULL, fullUnless } from "./full.js";
import { expect } from "./player.js";
import { openShare, save } from "./share.js";
import { hostPage, sample, test } from "./site.js";
import { PAGE } from "./window.js";

const ITEMS = ['"><img src=x>', "</script><!--", "&amp; $& é"];
const AWKWARD = `problem=subsets&step=5&items=${encodeURIComponent(JSON.stringify(ITEMS))}`;

const unfold = (player) => player.element.getByText("Embed it in a page").click();

test("the link and the iframe open on the same step", FULL, async ({ player, site }) => {
  await openShare(player, AWKWARD);
  const state = await player.snapshot();
  expect(state.path.length).toBeGreaterThan(1);
  const link = await player.field("Link").inputValue();
  await expect(player.field("Iframe")).toBeHidden();
  await unfold(player);
  const iframe = await player.field("Iframe").inputValue();
  await expect(player.element.getByRole("dialog")).toContainText("only on your computer");

  await player.page.goto(site.write("host.html", hostPage(iframe)));
  const framed = player.page.frameLocator("iframe").locator("queenstep-player");
  expect(await framed.evaluate((player) => player.snapshot())).toEqual(state);
  await player.page.goto(link);
  expect(await player.snapshot()).toEqual(state);
});

test(
  "the element snippet works with the script that Share saves",
  FULL,
  async ({ player, site }) => {
    await openShare(player, AWKWARD);
    const state = await player.snapshot();
    await unfold(player);
    const snippet = await player.field("Element").inputValue();
    const script = await save(player, "element.js");
    site.write(script.name, script.bytes);
    await player.page.goto(site.write("host.html", hostPage(snippet)));
    expect(await player.snapshot()).toEqual(state);
    await expect(player.page.locator("img")).toHaveCount(0);
  },
);

test("there is a snippet for a saved copy beside the host's page", async ({ player }) => {
  await openShare(player, "n=4");
  await unfold(player);
  await expect(player.field("Relative")).toHaveValue(/^<iframe src="queenstep\.html#n=4&amp;/);
});

test("a saved copy opens on its step, and saves itself in turn", FULL, async ({ player, site }) => {
  await openShare(player, AWKWARD);
  const state = await player.snapshot();
  await player.page.goto(site.write("first.html", (await save(player, "queenstep.html")).bytes));
  expect(await player.snapshot()).toEqual(state);
  await player.press("ArrowRight", "e");
  const second = site.write("second.html", (await save(player, "queenstep.html")).bytes);
  await player.page.goto(second);
  await player.expectStep(6);
  await player.page.goto(`${second}#n=8&step=982`);
  await player.expectStep(982);
});

test("an embedded player's link is not its host's address", async ({ player, site }) => {
  site.copy("dist/element.js", "element.js");
  await player.page.goto(site.write("host.html", hostPage(sample("The element"))));
  await player.button("Share").click();
  await expect(player.field("Link")).toHaveValue(/^queenstep\.html#n=8&step=982&/);
  await expect(player.element.getByRole("dialog")).toContainText("no address of its own");
  await player.element.evaluate((player) => player.seek(5));
  await expect(player.field("Link")).toHaveValue(/&step=5&/);
});

test("the keyboard alone copies the link and saves a file", async ({ player }) => {
  await player.open("n=8&step=982");
  await player.button("Share").focus();
  await player.press("e");
  await expect(player.field("Link")).toBeFocused();
  await player.press("Tab", "Enter");
  await expect(player.element.getByRole("dialog")).toContainText("Copied the link.");
  const copied = await readClipboard(player.page);
  expect(copied).toBe(`${PAGE}#n=8&step=982&code=python`);

  const download = player.page.waitForEvent("download");
  await player.press("Tab", "Space");
  expect((await download).suggestedFilename()).toBe("queenstep.html");
  await player.press("Escape");
  await expect(player.button("Share")).toBeFocused();
});

test("opening Share pauses, so that the step holds still", async ({ player }) => {
  await player.open("n=12");
  await player.press("Space");
  await expect(player.button("Pause")).toBeVisible();
  await player.press("e", "Escape");
  await expect(player.button("Play")).toBeVisible();
});

for (const [width, height] of [
  [1280, 720],
  [390, 844],
]) {
  for (const theme of ["light", "dark"]) {
    test(
      `the dialog fits and is accessible at ${width}x${height}, ${theme}`,
      fullUnless(`${width} ${theme}`, ["390 dark"]),
      async ({ player }) => {
        await player.page.setViewportSize({ width, height });
        await openShare(player, `theme=${theme}`);
        await player.field("To step").fill("soon");
        await player.button("Save the steps as GIF").click();
        await expect(player.alert).toBeInViewport({ ratio: 1 });
        const overflow = await player.element
          .getByRole("dialog")
          .evaluate((it) => [it.scrollWidth - it.clientWidth, it.scrollHeight - it.clientHeight]);
        expect(overflow).toEqual([0, 0]);
        await player.expectAccessible();
      },
    );
  }
}
