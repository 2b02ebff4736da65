// The search tree: what it draws, zooming it, and pointing at it.
import { FULL } from "./full.js";
import { picture } from "./pixels.js";
import { expect } from "./player.js";
import { save } from "./share.js";
import { openHost, playerTag, test } from "./site.js";

const treeOf = (player) => player.element.getByRole("application", { name: "Search tree" });
const previewOf = (player) => player.element.getByText("Preview", { exact: true });

/** Notes the text and the curves of each canvas's latest picture. */
function watchPainting() {
  const context = CanvasRenderingContext2D.prototype;
  const watch = (method, note) => {
    const paint = context[method];
    context[method] = function (...values) {
      note(this.canvas, ...values);
      return paint.apply(this, values);
    };
  };
  watch("setTransform", (canvas) => (canvas.painted = { texts: [], curves: 0 }));
  watch("fillText", (canvas, text, x, y) => canvas.painted?.texts.push({ text, x, y }));
  watch("moveTo", (canvas) => canvas.painted && (canvas.painted.curves += 1));
}

test.beforeEach(({ beforeLoad }) => beforeLoad(watchPainting));

async function open(player, link) {
  await player.open(`${link}&panels=tree`);
  await expect.poll(async () => (await painted(player))?.curves).toBeGreaterThan(0);
}

const painted = (player) => treeOf(player).evaluate((canvas) => canvas.painted);
const texts = async (player) => (await painted(player)).texts.map(({ text }) => text);
const rows = async (player) => (await texts(player)).filter((text) => text.startsWith("row"));

/** Where the queen of row 0 in this column is drawn. */
async function firstQueen(player, col) {
  const { texts } = await painted(player);
  const { y } = texts.find(({ text }) => text === "row 0");
  const { x } = texts.find((label) => label.text === String(col) && Math.abs(label.y - y) < 3);
  return { x, y: y - 4 };
}

test("six and eight queens are drawn whole, with their rows named", async ({ player }) => {
  for (const [n, places] of [
    [6, 152],
    [8, 2056],
  ]) {
    await open(player, `n=${n}`);
    await expect.poll(async () => (await painted(player)).curves).toBe(places);
    expect(await rows(player)).toEqual(Array.from({ length: n }, (_, row) => `row ${row}`));
  }
});

test("every problem has a tree, with levels in its own terms", FULL, async ({ player }) => {
  await open(player, "n=32&step=5000");
  await expect.poll(async () => (await painted(player)).curves).toBeGreaterThan(200);
  for (const [link, name] of [
    ["problem=sudoku", "cell (0,2)"],
    ["problem=word-search", "letter Q"],
    ["problem=permutations", "slot 0"],
    ["problem=subsets", "size 1"],
    ["problem=combination-sum", "term 1"],
    ["problem=parentheses", "length 1"],
    ["mode=mistakes&n=5", "row 4"],
  ]) {
    await player.follow(`${link}&panels=tree`);
    await expect.poll(() => texts(player)).toContain(name);
    expect((await painted(player)).curves).toBeGreaterThan(6);
  }
});

test(
  "a label is never cut without a mark, on the page or in an export",
  FULL,
  async ({ player }) => {
    await open(player, "problem=subsets&items=100,1000,1001,123456789012345&step=end");
    const labels = ["100", "1000", "1001"];
    await expect.poll(() => texts(player)).toEqual(expect.arrayContaining(labels));
    await player.press("e");
    const { text } = await save(player, "the tree as SVG");
    const exported = [...text.matchAll(/>(\d[^<]*)<\/text>/g)].map(([, label]) => label);
    const cut = exported.filter((label) => !labels.includes(label));
    expect(exported.length - cut.length).toBe(7);
    expect(cut).toEqual(Array(8).fill(expect.stringMatching(/^1234\d*…$/)));
  },
);

test("sixteen queens zoom down to one step, and Fit brings all back", FULL, async ({ player }) => {
  await open(player, "n=16&step=100000");
  await expect.poll(() => rows(player)).toHaveLength(16);
  await expect(player.button("Fit")).toHaveCount(0);
  await expect(player.button("Zoom out")).toHaveCount(0);
  const zoomIn = player.button("Zoom in");
  while ((await zoomIn.getAttribute("aria-disabled")) !== "true") await zoomIn.click();
  await expect.poll(() => rows(player)).toHaveLength(3);
  expect(await rows(player)).toContain(`row ${(await player.snapshot()).last.row}`);
  await player.button("Zoom out").click();
  await expect.poll(() => rows(player)).toHaveLength(4);
  await player.expectAccessible();
  await player.button("Fit").click();
  await expect.poll(() => rows(player)).toHaveLength(16);
});

test(
  "the wheel zooms, and so do keys while the tree has the focus",
  FULL,
  async ({ player, page }) => {
    await open(player, "n=8");
    await treeOf(player).hover();
    await page.mouse.wheel(0, -100);
    await expect.poll(() => rows(player)).toHaveLength(6);
    await treeOf(player).focus();
    await player.press("+");
    await expect.poll(() => rows(player)).toHaveLength(4);
    await player.press("0");
    await expect.poll(() => rows(player)).toHaveLength(8);
    // Elsewhere, + would have raised the speed.
    await expect(page.getByLabel("Speed")).toHaveValue("2");
  },
);

test(
  "in a host page the wheel scrolls, and zooms only with Ctrl",
  FULL,
  async ({ player, site }) => {
    const { page } = player;
    await openHost(page, site, `${playerTag('n="8" panels="tree"')}<p style="height: 200vh"></p>`);
    await treeOf(player).hover();
    await page.mouse.wheel(0, 100);
    await expect.poll(() => page.evaluate(() => scrollY)).toBe(100);
    await page.mouse.wheel(0, -100);
    await expect.poll(() => page.evaluate(() => scrollY)).toBe(0);
    await expect(player.button("Fit")).toHaveCount(0);
    await page.keyboard.down("Control");
    await page.mouse.wheel(0, -100);
    await page.keyboard.up("Control");
    await expect(player.button("Fit")).toBeVisible();
  },
);

test("pointing previews a node, and a click or Enter goes there", async ({ player, page }) => {
  const lastStep = async () => (await player.snapshot()).last;
  await open(player, "n=10&step=200000");
  await player.expectStep(200000);
  await expect.poll(() => texts(player)).toContain("1");
  const before = await picture(player.board);
  const position = await firstQueen(player, 1);
  await treeOf(player).hover({ position });
  await expect(page.locator(".tree .caption")).toContainText("48 solutions");
  expect(await picture(player.board)).not.toBe(before);
  await player.expectStep(200000);
  await treeOf(player).click({ position });
  await expect.poll(lastStep).toMatchObject({ kind: "place", row: 0, col: 1 });

  await page.mouse.move(0, 0);
  await treeOf(player).focus();
  await player.press("ArrowRight", "ArrowRight", "Enter");
  await expect.poll(lastStep).toMatchObject({ kind: "place", row: 0, col: 3 });
});

test("a preview ends when play starts", FULL, async ({ player }) => {
  await open(player, "n=6");
  await treeOf(player).hover({ position: await firstQueen(player, 4) });
  await expect(previewOf(player)).toBeVisible();
  await player.press("Space");
  await expect(previewOf(player)).toHaveCount(0);
  await expect(player.element.locator(".tree .caption")).toHaveCount(0);
});

test(
  "a preview ends with the touch, and a pinch zooms",
  FULL,
  async ({ player, page, context }) => {
    const devtools = await context.newCDPSession(page);
    await devtools.send("Emulation.setTouchEmulationEnabled", { enabled: true });
    const touch = (type, ...touchPoints) =>
      devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
    await open(player, "n=8");
    await expect.poll(() => texts(player)).toContain("4");
    const box = await treeOf(player).boundingBox();
    const node = await firstQueen(player, 4);
    const finger = (right, id = 0) => ({ x: box.x + node.x + right, y: box.y + node.y, id });

    await touch("touchStart", finger(0));
    await expect(previewOf(player)).toBeVisible();
    await touch("touchMove", finger(40));
    await touch("touchEnd");
    await expect(previewOf(player)).toHaveCount(0);

    await touch("touchStart", finger(-30), finger(30, 1));
    await touch("touchMove", finger(-60), finger(60, 1));
    await touch("touchEnd");
    await expect(player.button("Fit")).toBeVisible();
    await expect(previewOf(player)).toHaveCount(0);
    await player.expectStep(0);
    await page.close();
  },
);

test(
  "the tree's preview goes with a zoom, and stays away during play",
  FULL,
  async ({ player, page }) => {
    await player.open("n=6&step=40&speed=1&panels=tree");
    const preview = previewOf(player);
    const { x, y, width, height } = await treeOf(player).boundingBox();
    const point = (down) => page.mouse.move(x + width / 2, y + height * down);
    await point(0.2);
    await expect(preview).toBeVisible();
    await page.mouse.wheel(0, -120);
    await expect(player.button("Fit")).toBeVisible();
    await expect(preview).toBeHidden();
    await player.button("Fit").click();
    await player.press("k");
    await expect(player.button("Pause")).toBeVisible();
    await point(0.2);
    expect(await preview.count()).toBe(0);
  },
);
