// Pictures, animations and tables, read back as their users' programs would read them.
import { Search } from "../../dist/queenstep.js";
import { FULL, fullUnless } from "./full.js";
import { expect, test } from "./player.js";
import { PROBLEMS } from "./problems.js";
import { openShare, save } from "./share.js";
import { sample } from "./site.js";

const itemsLink = (items) => `problem=subsets&items=${encodeURIComponent(JSON.stringify(items))}`;
const dialogOf = (player) => player.element.getByRole("dialog");

async function chooseRange(player, from, to) {
  await player.element.getByLabel("From step").fill(String(from));
  await player.element.getByLabel("To step").fill(String(to));
}

/** The rows below the header. */
function readCsv(text) {
  const rows = [[]];
  for (const [, quoted, bare, end] of text
    .slice(1)
    .matchAll(/(?:"((?:[^"]|"")*)"|([^",\r]*))(,|\r\n)/gy)) {
    rows.at(-1).push(quoted?.replaceAll('""', '"') ?? bare);
    if (end !== ",") rows.push([]);
  }
  return rows.slice(1, -1);
}

/** Decodes a GIF with the browser's own decoder, and gives each frame's delay in milliseconds. */
function delaysOf(page, { bytes }) {
  return page.evaluate(async (base64) => {
    const data = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
    const decoder = new ImageDecoder({ data, type: "image/gif" });
    await decoder.tracks.ready;
    const delays = [];
    for (let frameIndex = 0; frameIndex < decoder.tracks.selectedTrack.frameCount; frameIndex++) {
      window.lastFrame?.close();
      window.lastFrame = (await decoder.decode({ frameIndex })).image;
      delays.push(window.lastFrame.duration / 1000);
    }
    return delays;
  }, bytes.toString("base64"));
}

const dataUrl = ({ name, bytes }) =>
  `data:image/${name.endsWith("svg") ? "svg+xml" : name.slice(-3)};base64,${bytes.toString("base64")}`;

/** The first image's size, and the share of its pixels that plainly differ in the second. */
function compare(page, ...files) {
  return page.evaluate(async (urls) => {
    const images = urls.map((src) => Object.assign(new Image(), { src }));
    await Promise.all(images.map((image) => image.decode()));
    const [{ width, height }] = images;
    const [one, other] = images.map((image) => {
      const context = new OffscreenCanvas(width, height).getContext("2d");
      context.drawImage(image, 0, 0, width, height);
      return context.getImageData(0, 0, width, height).data;
    });
    const unlike = one.filter((value, index) => Math.abs(value - other[index]) > 60);
    return { width, height, unlike: unlike.length / one.length };
  }, files.map(dataUrl));
}

for (const problem of PROBLEMS) {
  test(
    `${problem} exports in every format`,
    fullUnless(problem, ["queens"]),
    async ({ player }) => {
      await openShare(player, `problem=${problem}&step=9`);
      const pictures = {};
      for (const [subject, size] of [
        ["board", { width: 1200, height: 1200 }],
        ["tree", { width: 2400, height: 1000 }],
      ]) {
        const png = (pictures[subject] = await save(player, `the ${subject} as PNG`));
        const svg = await save(player, `the ${subject} as SVG`);
        expect(svg.name).toBe(`${problem}-${subject}-9.svg`);
        const match = await compare(player.page, png, svg);
        expect(match).toMatchObject(size);
        expect(match.unlike).toBeLessThan(0.002);
      }
      // Two blank pictures would match too.
      expect((await compare(player.page, pictures.board, pictures.tree)).unlike).toBeGreaterThan(
        0.01,
      );

      const search = new Search({ problem });
      const steps = Array.from({ length: 9 }, () => search.next());
      const rows = readCsv((await save(player, "the steps as CSV")).text);
      expect(rows.map(([step, kind]) => [Number(step), kind])).toEqual([
        [0, "start"],
        ...steps.map(({ step, kind }) => [step, kind]),
      ]);
      if (problem !== "queens")
        expect(rows.slice(1).map((row) => row[3])).toEqual(steps.map(({ reason }) => reason ?? ""));
      expect(rows.at(-1).at(-1)).toBe(await player.element.locator("[role=status]").textContent());

      await chooseRange(player, 7, 9);
      expect(await delaysOf(player.page, await save(player, "the steps as GIF"))).toHaveLength(5);
    },
  );
}

test("a large search's tree is measured before it is drawn", FULL, async ({ player }) => {
  await openShare(player, "n=8&step=2100&panels=none");
  await player.expectStep(2100);
  const { text } = await save(player, "the tree as SVG");
  // A curve for each of the 2,056 places, and some for conflicts.
  expect(text.match(/M[\d.,]+C/g).length).toBeGreaterThanOrEqual(2056);
  expect(text).toContain(">row 7</text>");
});

test("the table is the one in the docs", async ({ player }) => {
  await openShare(player, "n=4");
  await chooseRange(player, 3, 4);
  const { name, text } = await save(player, "the steps as Markdown");
  expect(name).toBe("queens-steps-3-4.md");
  expect(text).toBe(sample("The table"));
});

test(
  "a GIF plays no faster than it can show each step, and ends on its last step",
  FULL,
  async ({ player }) => {
    const { page } = player;
    await openShare(player, "n=4&step=31&speed=10&theme=dark");
    await player.element.getByLabel("With the tree").uncheck();
    const whole = await save(player, "the steps as GIF");
    expect(await delaysOf(page, whole)).toEqual([
      250,
      ...Array(30).fill([90, 160]).flat(),
      90,
      2500,
    ]);
    const ending = await page.evaluate(() => {
      const { displayWidth: width, displayHeight: height } = window.lastFrame;
      const canvas = Object.assign(document.createElement("canvas"), { width, height });
      canvas.getContext("2d").drawImage(window.lastFrame, 0, 0);
      return canvas.toDataURL().split(",")[1];
    });
    const last = { name: "last.png", bytes: Buffer.from(ending, "base64") };

    // Frames hold only what changed, so anything left behind would show against a lone frame.
    await chooseRange(player, 31, 31);
    const match = await compare(page, last, await save(player, "the steps as GIF"));
    expect(match).toMatchObject({ width: 420, height: 541 });
    expect(match.unlike).toBeLessThan(0.0005);
    expect((await compare(page, last, whole)).unlike).toBeGreaterThan(0.01);
  },
);

test("what a GIF erases leaves no trace", FULL, async ({ player }) => {
  await openShare(player, "n=8&step=982&theme=light");
  await delaysOf(player.page, await save(player, "the steps as GIF"));
  const colours = await player.page.evaluate(() => {
    const context = new OffscreenCanvas(420, 420).getContext("2d");
    context.drawImage(window.lastFrame, 0, 0);
    // Marks and queens came and went on rows 3 and 4 of columns 3 and 4, and the solution has none there.
    return new Set(new Int32Array(context.getImageData(169, 178, 84, 84).data.buffer)).size;
  });
  expect(colours).toBe(2);
});

test("Mistakes exports the faulty program's steps, and its tree", FULL, async ({ player }) => {
  await openShare(player, "mode=mistakes&mistake=no-undo&step=end");
  const { step, counts } = await player.snapshot();
  // The right program takes 78 steps.
  expect(step).toBeLessThan(78);
  expect((await save(player, "the tree as SVG")).text).toContain("<circle");
  await chooseRange(player, 0, 1000);
  const rows = readCsv((await save(player, "the steps as CSV")).text);
  expect(rows).toHaveLength(step + 1);
  expect(rows.filter(([, kind]) => kind === "conflict")).toHaveLength(counts.conflicts);
  await chooseRange(player, step - 1, step);
  expect(await delaysOf(player.page, await save(player, "the steps as GIF"))).toHaveLength(3);
});

test("users' text stays text", async ({ player }) => {
  const formulas = ["+1+1", "-1+1", "=1+1", "@SUM(A1)"];
  const markup = ["<b>&lt;", 'a"b,c', "a|b\\|*c*", "[a](b)"];
  await openShare(player, itemsLink([...formulas, ...markup, "-3"]));
  await chooseRange(player, 0, 40);
  const rows = readCsv((await save(player, "the steps as CSV")).text);
  expect(rows.map((row) => row.length)).toEqual(Array(41).fill(6));
  expect(rows.flat().filter((cell) => /^[=+\-@]/.test(cell) && cell !== "-3")).toEqual([]);
  const choices = rows.map((row) => row[2]);
  for (const cell of [...formulas.map((text) => `'${text}`), ...markup, "-3"])
    expect(choices).toContain(cell);

  const { text } = await save(player, "the steps as Markdown");
  for (const cell of ["&lt;b>&amp;lt;", "a\\|b\\\\\\|\\*c\\*", "\\[a\\](b)"])
    expect(text).toContain(`| ${cell} |`);
  const bars = (line) => line.replace(/\\./g, "").split("|").length - 1;
  expect(text.trimEnd().split("\n").map(bars)).toEqual(Array(43).fill(7));

  await openShare(player, `${itemsLink(["<b>", "&"])}&step=2`);
  const labels = await player.page.evaluate(
    (svg) => {
      const parsed = new DOMParser().parseFromString(svg, "image/svg+xml");
      return [...parsed.querySelectorAll("text")].map((text) => text.textContent);
    },
    (await save(player, "the board as SVG")).text,
  );
  expect(labels).toEqual(expect.arrayContaining(["<b>", "&"]));
});

test("a bad range is refused with the reason", FULL, async ({ player }) => {
  await openShare(player, "n=9");
  for (const [from, to, format, message] of [
    ["x", 5, "CSV", "“x” will not do for From. Use a whole number from 0."],
    [9, 5, "CSV", "“5” will not do for To. Use a whole number from 9."],
    [5, "1,006", "GIF", "A GIF goes at most 1,000 steps. From 5, that is up to 1,005."],
    [0, 20_001, "CSV", "A table goes at most 20,000 steps. From 0, that is up to 20,000."],
    [900_000, 900_001, "CSV", "the last step of this search"],
  ]) {
    await chooseRange(player, from, to);
    await player.button(`Save the steps as ${format}`).click();
    await expect(player.alert).toContainText(message);
  }
});

test("an export is cancelled from inside the dialog", FULL, async ({ player }) => {
  const saved = [];
  player.page.on("download", (download) => saved.push(download.suggestedFilename()));
  await openShare(player, "n=20");
  for (const [from, work] of [
    [0, "Making the GIF"],
    [900_000_000_000_000, "Seeking"],
  ]) {
    await chooseRange(player, from, from + 1000);
    await player.button("Save the steps as GIF").click();
    await expect(dialogOf(player).getByText(work)).toBeVisible();
    await expect(dialogOf(player).getByRole("progressbar")).toBeVisible();
    await player.button("Cancel").press("Enter");
    await expect(player.button("Cancel")).toBeHidden();
    await expect(dialogOf(player)).toBeFocused();
  }
  await save(player, "the board as SVG");
  expect(saved).toEqual(["queens-board-0.svg"]);
});

test("an export is not disturbed by what the player does meanwhile", FULL, async ({ player }) => {
  await openShare(player, "n=6&step=40");
  const undisturbed = await save(player, "the steps as GIF");
  await player.button("Save the steps as GIF").evaluate((button) =>
    // Heard after the button's own listener has begun the export.
    button.addEventListener("click", () => {
      const player = button.getRootNode().host;
      button.closest("dialog").close();
      player.setAttribute("problem", "sudoku");
      player.setAttribute("theme", "dark");
      player.play();
    }),
  );
  const disturbed = await save(player, "the steps as GIF");
  expect((await player.snapshot()).problem).toBe("sudoku");
  expect(disturbed.name).toBe("queens-steps-0-40.gif");
  expect(disturbed.bytes.equals(undisturbed.bytes)).toBe(true);
});

test("a tree is exported as it is zoomed", FULL, async ({ player }) => {
  await player.open("n=6&step=3&panels=tree");
  await player.button("Zoom in").click();
  await player.press("e");
  const { text } = await save(player, "the tree as SVG");
  expect(text.match(/>row \d</g)).toEqual([0, 1, 2, 3].map((row) => `>row ${row}<`));
});

test("a GIF of eight queens draws its conflicts", FULL, async ({ player, page }) => {
  await player.open("n=8&step=2&speed=16&panels=none&theme=light");
  await player.press("e");
  await page.getByLabel("From step").fill("2");
  const { bytes } = await save(player, "the steps as GIF");
  const redPixels = await page.evaluate(async (base64) => {
    const image = Object.assign(new Image(), { src: `data:image/gif;base64,${base64}` });
    await image.decode();
    const context = new OffscreenCanvas(image.width, image.width).getContext("2d");
    context.drawImage(image, 0, 0);
    const { data } = context.getImageData(0, 0, image.width, image.width);
    return data.filter((red, at) => at % 4 === 0 && red > 170 && data[at + 1] < 80).length;
  }, bytes.toString("base64"));
  expect(redPixels).toBeGreaterThan(300);
});

test("a double click starts one export", async ({ player, page }) => {
  const names = [];
  page.on("download", (download) => names.push(download.suggestedFilename()));
  await openShare(player, "n=4");
  await player.button("Save the board as SVG").dblclick({ delay: 60 });
  await player.button("Save the steps as CSV").click();
  await expect.poll(() => names.at(-1)).toMatch(/csv$/);
  expect(names.slice(0, -1)).toEqual(["queens-board-0.svg"]);
});
