// The element in a host's page: beside others, among the host's styles and keys, moved and removed.
import { FULL, fullUnless } from "./full.js";
import { expect } from "./player.js";
import { hostPage, moves, openHost, playerTag, test } from "./site.js";

function setAttributes({ element }, attributes) {
  return element.evaluate((player, attributes) => {
    for (const [name, value] of Object.entries(attributes)) {
      if (value === null) player.removeAttribute(name);
      else player.setAttribute(name, value);
    }
  }, attributes);
}

test("players on one page keep their own search, theme and keys", async ({ player, site }) => {
  const [queens, subsets] = await openHost(
    player.page,
    site,
    `<div style="display: flex">${playerTag('n="8" step="982" theme="dark" panels="code"')}${playerTag('problem="subsets" panels="code"')}</div>`,
  );
  await subsets.button("Step forward").click();
  await subsets.press("ArrowRight", "l");
  await queens.button("Step back").click();
  expect(await queens.snapshot()).toMatchObject({ problem: "queens", step: 981 });
  expect(await subsets.snapshot()).toMatchObject({ problem: "subsets", step: 2 });
  await expect(queens.element.getByLabel("Language")).toHaveValue("python");
  await expect(subsets.element.getByLabel("Language")).not.toHaveValue("python");

  const paper = ({ board }) =>
    board.evaluate((canvas) => canvas.getContext("2d").getImageData(0, 0, 1, 1).data[0]);
  expect([await paper(queens), await paper(subsets)]).toEqual([0x14, 0xfb]);
  expect(await player.page.evaluate(() => [location.hash, localStorage.length])).toEqual(["", 0]);
});

test("styles pass neither in nor out", async ({ player, site }) => {
  const outsider = '<button class="primary" id="n">Host</button>';
  const look = () =>
    player.page.locator("body > button").evaluate((button) => {
      const { background, font, border, padding } = getComputedStyle(button);
      return { background, font, border, padding };
    });
  await player.page.setContent(hostPage(outsider));
  const plain = await look();
  await openHost(player.page, site, playerTag('step="8"') + outsider);
  expect(await look()).toEqual(plain);

  await expect(player.element.getByText("8 / 78")).toBeVisible();
  const inside = () =>
    player.element.locator(".app, .app *").evaluateAll((parts) =>
      parts.map((part) => {
        const { display, font, color, background, direction, textTransform } =
          getComputedStyle(part);
        const { x, width, height } = part.getBoundingClientRect();
        return [
          display,
          font,
          color,
          background,
          direction,
          textTransform,
          x,
          width,
          height,
        ].join();
      }),
    );
  await player.page.evaluate(() => document.fonts.ready);
  const before = await inside();
  await player.page.addStyleTag({
    content: `button, canvas, .app, p { display: none !important }
      body { font: italic 40px/3 serif; color: red; letter-spacing: 4px; text-align: center;
        text-transform: uppercase; direction: rtl; --paper: red; --kind: red }`,
  });
  expect(await inside()).toEqual(before);
});

test("the host keeps its keys, and hears none that the player used", async ({ player, site }) => {
  await openHost(player.page, site, `<input aria-label="Notes">${playerTag()}`);
  await player.page.evaluate(() => {
    window.heard = [];
    document.addEventListener("keydown", ({ key }) => window.heard.push(key));
  });
  await player.press("ArrowRight");
  await player.page.getByLabel("Notes").pressSequentially("n e");
  await player.expectStep(0);
  await player.button("Step forward").focus();
  await player.press("ArrowRight", "z", "Escape");
  await player.expectStep(1);
  const heard = await player.page.evaluate(() => window.heard);
  expect(heard).toEqual(["ArrowRight", "n", " ", "e", "z", "Escape"]);
});

for (const hiding of ["margin-top: 300vh", "display: none", "opacity: 0", "visibility: hidden"]) {
  test(
    `play waits out of sight, with ${hiding}`,
    fullUnless(hiding, ["margin-top: 300vh"]),
    async ({ player, site }) => {
      await openHost(
        player.page,
        site,
        `<main>${playerTag('n="12" speed="1000" autoplay')}</main>`,
      );
      const style = (css) =>
        player.page.locator("main").evaluate((it, css) => (it.style = css), css);
      await expect.poll(() => moves(player)).toBe(true);
      await style(hiding);
      await expect.poll(() => moves(player)).toBe(false);
      await style("");
      await expect.poll(() => moves(player)).toBe(true);
    },
  );
}

test("attributes change the player live", async ({ player, site }) => {
  await openHost(player.page, site, playerTag('n="4" step="31"'));
  await player.button("Step forward").click();
  await setAttributes(player, { code: "java", theme: "dark" });
  await expect(player.element.getByLabel("Language")).toHaveValue("java");
  await player.expectStep(32);

  // Neither step 982 nor this given fits n = 4.
  await setAttributes(player, { step: "982", n: "8" });
  await player.expectStep(982);
  await setAttributes(player, { given: "7.7", step: null });
  await expect.poll(async () => (await player.snapshot()).queens.at(-1)).toBe(7);

  await setAttributes(player, { n: "99" });
  await expect(player.alert).toContainText("will not do for n.");
  expect((await player.snapshot()).queens).toHaveLength(8);
  await setAttributes(player, { n: "5", given: null, speed: "max", autoplay: "" });
  await expect(player.alert).toBeHidden();
  await expect
    .poll(() => player.snapshot())
    .toMatchObject({ done: true, counts: { solutions: 10 } });
});

test("a player that starts with a bad attribute says so, and recovers", async ({
  player,
  site,
}) => {
  await openHost(player.page, site, playerTag('n="eight" step="982"'));
  await expect(player.alert).toContainText("will not do for n.");
  await setAttributes(player, { n: "8" });
  await player.expectStep(982);
});

test("methods move the player, and step events report it", async ({ player, site }) => {
  // At this speed even a late frame takes only one step.
  await openHost(player.page, site, playerTag('n="8" speed="1"'));
  const result = await player.element.evaluate(async (player) => {
    const steps = [];
    document.addEventListener("step", ({ detail }) => steps.push(detail.step));
    await player.seek(982);
    const { queens } = player.snapshot();
    const refusals = [];
    for (const step of [17_869, -1, 1.5])
      await player.seek(step).catch((e) => refusals.push(e.name));
    player.play();
    await new Promise((resolve) => player.addEventListener("step", resolve));
    player.pause();
    return { queens, refusals, steps };
  });
  expect(result).toEqual({
    queens: [0, 4, 7, 5, 2, 6, 1, 3],
    refusals: ["RangeError", "RangeError", "RangeError"],
    steps: [982, 983],
  });
  await expect(player.button("Play")).toBeVisible();
});

test("a player that is moved, or removed and put back, goes on", FULL, async ({ player, site }) => {
  await openHost(player.page, site, `${playerTag('n="8" step="982"')}<main></main>`);
  await player.button("Share").click();
  await expect(player.element.getByRole("dialog")).toBeVisible();
  await player.element.evaluate((player) => document.querySelector("main").append(player));
  await expect(player.element.getByRole("dialog")).toHaveCount(0);
  await player.button("Step forward").click();
  await player.element.evaluate(async (player) => {
    player.remove();
    await new Promise(requestAnimationFrame);
    player.setAttribute("code", "java");
    document.body.append(player);
  });
  await player.button("Step forward").click();
  await player.expectStep(984);
  await expect(player.element.getByLabel("Language")).toHaveValue("java");
});

test("a player can be set up before it is in the page", async ({ player, site }) => {
  await openHost(player.page, site, "");
  await player.page.evaluate(async () => {
    const player = document.createElement("queenstep-player");
    player.setAttribute("n", "8");
    await player.seek(982);
    document.body.append(player);
  });
  await expect(player.status).toContainText("Solution");
});

test("it is styled in the document of a same-origin frame", FULL, async ({ player, site }) => {
  await openHost(player.page, site, playerTag('n="8" step="982"'));
  await player.element.evaluate((element) => {
    const frame = Object.assign(document.createElement("iframe"), { width: 1200, height: 700 });
    document.body.append(frame);
    frame.contentDocument.body.append(element);
  });
  const framed = player.page.frameLocator("iframe");
  await expect(framed.getByRole("status")).toContainText("Solution");
  expect((await framed.locator("canvas").first().boundingBox()).height).toBeGreaterThan(350);
  await framed.getByRole("button", { name: "Step back" }).click();
  await expect(framed.getByRole("status")).toContainText("(7,3)");
});

test("an attribute set to the value it has changes nothing", async ({ player, site }) => {
  await openHost(player.page, site, playerTag('n="8" step="5"'));
  const step = await player.element.evaluate(async (element) => {
    await element.seek(982);
    for (const { name, value } of [...element.attributes]) element.setAttribute(name, value);
    element.removeAttribute("n");
    element.setAttribute("n", "8");
    return element.snapshot().step;
  });
  expect(step).toBe(982);
});

test(
  "put back, an autoplay player plays only if it was playing",
  FULL,
  async ({ player, site }) => {
    await openHost(player.page, site, playerTag('n="12" autoplay'));
    const putBack = () =>
      player.element.evaluate(async (element) => {
        element.remove();
        await new Promise(requestAnimationFrame);
        document.body.append(element);
      });
    await putBack();
    await player.button("Pause").click();
    await putBack();
    await expect(player.button("Play")).toBeVisible();
  },
);

test("it works on a page with no charset", FULL, async ({ player, site }) => {
  site.copy("dist/element.js", "element.js");
  const html = `<!doctype html><title>Host</title>${playerTag('n="8"')}<script src="element.js"></script>`;
  await player.page.goto(site.write("host.html", html));
  await expect(player.status).toContainText("8×8");
  await player.button("Step forward").press("ArrowRight");
  await player.expectStep(1);
});

const BUSY = [
  'n="12" speed="max" autoplay',
  'n="30" step="900000000000"',
  'problem="sudoku" step="end"',
  'mode="lesson"',
  'mode="practise"',
  'mode="practise" task="place"',
  'mode="mistakes" step="end"',
  'mode="compare"',
];

test(
  "removed players free their wasm objects at once",
  FULL,
  async ({ player, site, beforeLoad }) => {
    // The bindings register each wasm object here until it is freed.
    await beforeLoad(() => {
      window.live = new Set();
      window.FinalizationRegistry = class {
        register = (owner) => window.live.add(owner);
        unregister = (owner) => window.live.delete(owner);
      };
    });
    const [, , sudoku] = await openHost(player.page, site, BUSY.map(playerTag).join(""));
    await sudoku.button("Share").click();
    await sudoku.element.getByLabel("From step").fill("0");
    await sudoku.element.getByLabel("To step").fill("1000");
    await sudoku.button("Save the steps as GIF").click();
    await expect(sudoku.element.getByRole("dialog")).toContainText("Making the GIF");

    const live = () => player.page.evaluate(() => window.live.size);
    expect(await live()).toBeGreaterThan(BUSY.length);
    await player.page.evaluate(() => document.body.replaceChildren());
    // One set of colours is shared by all players.
    await expect.poll(live).toBe(1);
  },
);

test(
  "nothing keeps a removed player alive, even one that is used again",
  FULL,
  async ({ player, site }) => {
    await openHost(player.page, site, "");
    await player.page.evaluate(async (html) => {
      const frame = () => new Promise(requestAnimationFrame);
      document.body.innerHTML = html;
      const players = [...document.body.children];
      await frame().then(frame);
      document.body.replaceChildren();
      await frame();
      players[0].play();
      // Empties Chromium's own cache of styles, which holds on to a shadow root that has counters.
      CSS.registerProperty({ name: "--unused", inherits: false });
      window.players = players.map((player) => new WeakRef(player));
    }, BUSY.map(playerTag).join(""));
    const survivors = async () => {
      await player.page.requestGC();
      return player.page.evaluate(() =>
        window.players.flatMap((ref) => ref.deref()?.outerHTML ?? []),
      );
    };
    await expect.poll(survivors).toEqual([]);
  },
);
