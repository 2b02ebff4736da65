// The places that docs/embed/embedding.md promises, each with its sample from there.
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { build, createServer, preview } from "vite";
import { FULL } from "./full.js";
import { Player, expect } from "./player.js";
import { save } from "./share.js";
import { hostPage, moves, sample, test } from "./site.js";

async function expectWorking(player) {
  await player.expectStep(982);
  await player.button("Step forward").click();
  await expect(player.status).toContainText("Backtrack from (7,3)");
}

/** Saves the app from Share, and opens the copy from disk. */
async function expectSavable(player, site) {
  await player.button("Share").click();
  const { bytes } = await save(player, "queenstep.html");
  await player.page.goto(site.write("saved/queenstep.html", bytes));
  const copy = new Player(player.page);
  await copy.expectStep(983);
  await copy.press("ArrowRight");
  await copy.expectStep(984);
}

test(
  "a plain page under a sub-path asks for nothing but the script",
  FULL,
  async ({ player, site }) => {
    site.copy("dist/element.js", "course/week-3/element.js");
    site.write("course/week-3/notes.html", hostPage(sample("The element")));
    await player.page.goto(`${await site.serve()}course/week-3/notes.html`);
    await expectWorking(player);
    await expectSavable(player, site);
    expect(site.requests).toEqual(["/course/week-3/notes.html", "/course/week-3/element.js"]);
  },
);

// In reveal.js, a slide that fades is never moved out of the window.
for (const transition of ["slide", "fade"]) {
  test(
    `a deck whose slides ${transition} keeps its keys, and plays only the slide in view`,
    FULL,
    async ({ player, site }) => {
      site.copy("dist/element.js", "element.js");
      site.copy("node_modules/reveal.js/dist/reveal.js", "reveal.js");
      site.copy("node_modules/reveal.js/dist/reveal.css", "reveal.css");
      const deck = `<link rel="stylesheet" href="reveal.css">
      <div class="reveal"><div class="slides">
        <section>Backtracking</section>${sample("In reveal.js")}<section>Questions</section>
      </div></div>
      <script src="element.js"></script><script src="reveal.js"></script>
      <script>Reveal.initialize({ transition: "${transition}" })</script>`;
      const { page } = player;
      const slide = () => page.evaluate(() => window.Reveal.getIndices().h);
      await page.goto(site.write("deck.html", hostPage(deck)));
      await page.locator(".reveal.ready").waitFor();
      await expect(player.element.locator(".play")).toHaveText("Pause");
      await player.element.evaluate((player) => {
        player.setAttribute("n", "12");
        player.setAttribute("speed", "1000");
      });
      await expect.poll(() => moves(player)).toBe(false);
      await player.press("ArrowRight");
      await expect.poll(() => moves(player)).toBe(true);

      await player.button("Reset").click();
      await player.press("ArrowRight", "ArrowRight");
      await player.expectStep(2);
      expect(await slide()).toBe(1);
      await page.mouse.click(5, 5);
      await player.press("ArrowRight");
      expect(await slide()).toBe(2);
      await player.expectStep(2);
    },
  );
}

for (const stage of ["dev", "build"]) {
  test(`the element works in a Vite app, in ${stage}`, FULL, async ({ player, site }) => {
    site.copy("package.json", "node_modules/queenstep/package.json");
    site.copy("dist", "node_modules/queenstep/dist");
    site.write("package.json", '{ "type": "module" }');
    site.write("main.js", sample("With a bundler"));
    site.write("public/favicon.ico", "");
    const entry = '<script type="module" src="main.js"></script>';
    site.write("index.html", hostPage(entry));
    const address = { host: "127.0.0.1", port: 0 };
    const config = { root: site.folder, logLevel: "error", server: address, preview: address };
    if (stage === "build") await build(config);
    const server = await (stage === "build"
      ? preview(config)
      : (await createServer(config)).listen());
    try {
      await player.page.goto(server.resolvedUrls.local[0]);
      await expectWorking(player);
      await expect(player.page).toHaveTitle("Step 983");
      await expectSavable(player, site);
    } finally {
      await server.close();
    }
  });
}

test(
  "the page works in a sandboxed iframe, where storage throws",
  FULL,
  async ({ player: { page }, site }) => {
    site.copy("dist/queenstep.html", "queenstep.html");
    site.write("host.html", hostPage(sample("An iframe")));
    await page.goto(`${await site.serve()}host.html`);
    const player = new Player(page, page.frameLocator("iframe").locator("queenstep-player"));
    await expect(player.element.evaluate(() => localStorage.length)).rejects.toThrow(
      /SecurityError/,
    );
    await expectWorking(player);
    await player.element.getByLabel("Language").selectOption("java");
    await expect(player.element.locator(".listing")).toContainText("void");
    await expectSavable(player, site);
  },
);

async function expectWorkingUnder(policy, path, player, site) {
  const { page } = player;
  await page.goto((await site.serve({ "Content-Security-Policy": policy.trim() })) + path);
  await expectWorking(player);
  await player.button("Share").click();
  await player.element.getByLabel("From step").fill("981");
  const exports = ["the board as PNG", "the tree as SVG", "the steps as GIF", "the steps as CSV"];
  for (const label of [...exports, "queenstep.html"]) await save(player, label);
  await player.press("Escape");
  // A violation is an error in the console, which fails the test.
  for (const mode of ["Lesson", "Practise", "Mistakes", "Compare"]) {
    await player.button(mode).click();
    await expect(player.button(mode)).toHaveAttribute("aria-pressed", "true");
  }
}

test("the element works under the documented security policy", FULL, async ({ player, site }) => {
  site.copy("dist/element.js", "element.js");
  site.write("host.html", hostPage(sample("The element")));
  await expectWorkingUnder(sample("Content Security Policy"), "host.html", player, site);
});

test(
  "the single file works under the documented security policy",
  FULL,
  async ({ player, site }) => {
    site.copy("dist/queenstep.html", "queenstep.html");
    const [, script] = readFileSync("dist/queenstep.html", "utf8").match(
      /<script.*?>(.*)<\/script>/s,
    );
    const hash = createHash("sha256").update(script).digest("base64");
    const policy = sample("For the single file").replace("HASH", hash);
    await expectWorkingUnder(policy, "queenstep.html#n=8&step=982", player, site);
  },
);

test("a policy that forbids wasm is named", async ({ page, site }) => {
  site.copy("dist/element.js", "element.js");
  site.write("host.html", hostPage(sample("The element")));
  const address = await site.serve({ "Content-Security-Policy": "script-src 'self'" });
  await page.goto(`${address}host.html`);
  await expect(page.getByRole("alert")).toContainText("'wasm-unsafe-eval' in script-src");
});
