// Your code: starters, links, files and pastes that bring code, and the scripts that it needs.
import { readFileSync } from "node:fs";
import { inflateRawSync } from "node:zlib";
import { EXERCISES } from "../../../generated/exercises.ts";
import { keysOf } from "../address.js";
import { paste, readClipboard } from "../clipboard.js";
import { FULL } from "../full.js";
import { expect } from "../player.js";
import { PROBLEMS } from "../problems.js";
import { save } from "../share.js";
import { hostPage, sample } from "../site.js";
import { Coder, test } from "./coder.js";
import { FIBONACCI, RIGHT, linkTo, packed } from "./programs.js";

test("each problem has its own starter, in the language chosen", FULL, async ({ coder }) => {
  await coder.open("mode=own");
  const starters = new Set();
  for (const id of PROBLEMS) {
    await coder.follow(`mode=own&problem=${id}`);
    const [name] = EXERCISES.find(({ problem }) => problem === id).names;
    await expect(coder.editor).toContainText(`def ${name}(self`);
    starters.add(await coder.code());
  }
  expect(starters.size).toBe(PROBLEMS.length);
  await coder.element.getByLabel("Language").selectOption("typescript");
  await expect(coder.editor).toContainText("function generateParenthesis(n: number): string[]");
  await coder.open("mode=own&problem=combination-sum&reuse=off");
  await expect(coder.editor).toContainText("combinationSum2(");
});

for (const code of ["python", "javascript", "typescript"]) {
  test(`every starter in ${code} is known, and has the wrong answer`, FULL, async ({ coder }) => {
    test.slow();
    await coder.open(`mode=own&code=${code}`);
    for (const title of new Set(EXERCISES.map((exercise) => exercise.title))) {
      await coder.exercise.click();
      await coder.element.getByRole("listitem").getByText(title, { exact: true }).click();
      expect((await coder.run("wrong")).fault.kind, title).toBe("answer");
      await expect(coder.card).toContainText(`Wrong for ${title} `);
    }
  });
}

test("the link holds the code, as raw deflate in base64url", async ({ coder, page }) => {
  const source = `${FIBONACCI}// é ♛ 😀`;
  await coder.open("mode=own");
  await coder.paste(source);
  const held = () => inflateRawSync(Buffer.from(keysOf(page.url()).get("source"), "base64url"));
  await expect(() => expect(held().toString()).toBe(source)).toPass();
  expect(keysOf(page.url()).get("code")).toBe("javascript");
});

test("a link's code waits for Run, and leaves the draft alone", FULL, async ({ coder }) => {
  await coder.open("mode=own");
  await coder.paste(FIBONACCI);
  await coder.follow(linkTo(RIGHT, "step=31"));
  await coder.expectCode(RIGHT);
  await coder.element.locator(".app").focus();
  await coder.press("Space", "ArrowRight", "End", "PageDown");
  await expect(coder.status).toContainText("waits for you to press Run");
  // A program runs in a frame.
  await expect(coder.page.locator("iframe")).toHaveCount(0);
  expect(await coder.snapshot()).not.toHaveProperty("verdict");

  await coder.editor.pressSequentially("// Mine now\n");
  await coder.open("");
  await coder.button("Your code").click();
  await expect(coder.editor).toContainText("Mine now");
  await coder.element.getByLabel("Drafts").selectOption({ label: "fib: JavaScript, 4 lines" });
  await coder.expectCode(FIBONACCI);
});

test("another mode, and back, keeps the code and gives back the language", async ({ coder }) => {
  await coder.open("code=rust&n=12");
  await coder.button("Your code").click();
  await coder.paste(RIGHT);
  await expect(coder.page).toHaveURL(/source=/);
  await coder.button("Watch").click();
  await expect(coder.element.getByLabel("Language")).toHaveValue("rust");
  await expect(coder.page).not.toHaveURL(/source=/);
  await coder.button("Your code").click();
  await coder.expectCode(RIGHT);
});

test("a file opens in its language, and a long one is refused", async ({ coder }) => {
  await coder.open("mode=own");
  await coder.chooseFile("fib.ts", FIBONACCI.replaceAll("\n", "\r\n"));
  await coder.expectCode(FIBONACCI);
  await expect(coder.element.getByLabel("Language")).toHaveValue("typescript");
  await coder.chooseFile("long.py", "#".repeat(50_001));
  await expect(coder.alert).toContainText("up to 50,000 characters");
  await coder.chooseFile("queens.rb", "class Queens; end");
  await expect(coder.alert).toContainText(".py, .js or .ts");
  await coder.expectCode(FIBONACCI);
});

test("a damaged or oversized source is refused, and the draft opens", FULL, async ({ coder }) => {
  await coder.open("mode=own");
  await coder.paste(FIBONACCI);
  for (const [source, complaint] of [
    [packed(RIGHT).slice(0, 100), "damaged"],
    ["<script>", "damaged"],
    [packed(Buffer.from([0xff, 0xfe])), "damaged"],
    [packed(Buffer.alloc(100_000_000, "a")), "up to 50,000 characters"],
    ["A".repeat(1_000_000), "up to 50,000 characters"],
  ]) {
    await coder.follow(`mode=own&source=${source}`);
    await expect(coder.alert).toContainText(complaint);
    await coder.expectCode(FIBONACCI);
  }
});

test.describe("beside the page", () => {
  test("each file is asked for only when it is needed", FULL, async ({ coder, page, site }) => {
    site.copy("dist", ".");
    await page.goto(`${await site.serve()}queenstep.html#code=javascript`);
    await coder.button("Mistakes").click();
    expect(site.requests).toEqual(["/queenstep.html"]);
    await coder.button("Your code").click();
    await coder.paste(RIGHT);
    expect(site.requests.slice(1)).toEqual(["/queenstep-editor.js"]);
    await coder.run("right");
    expect(site.requests.slice(2)).toEqual(["/queenstep-javascript.js"]);
  });

  // The console rightly reports the files that are not there.
  test("a missing file is named, and all else works", FULL, async ({ page, site }) => {
    const coder = new Coder(page);
    site.copy("dist/queenstep.html", "queenstep.html");
    await page.goto(`${await site.serve()}queenstep.html#${linkTo(RIGHT)}`);
    await expect(coder.alert).toContainText("queenstep-editor.js");
    await coder.button("Watch").click();
    await coder.press("n");
    await coder.expectStep(31);

    await coder.button("Your code").click();
    await expect(coder.alert).toContainText("queenstep-editor.js");
    site.copy("dist/queenstep-editor.js", "queenstep-editor.js");
    await coder.button("Try again").click();
    await coder.expectCode(RIGHT);
    await coder.button("Run").click();
    await expect(coder.alert).toContainText("queenstep-javascript.js");
    site.copy("dist/queenstep-javascript.js", "queenstep-javascript.js");
    await coder.run("right");
  });
});

test(
  "an embedded player waits for Run, and leaves its host alone",
  FULL,
  async ({ coder, page, site }) => {
    site.copy("dist", "player");
    const attributes = `mode="own" code="javascript" step="31" autoplay source="${packed(RIGHT)}"`;
    const body = `<queenstep-player ${attributes}></queenstep-player>
    <script src="player/element.js"></script>`;
    site.write("host.html", hostPage(body));
    const headers = { "Content-Security-Policy": sample("For Your code").trim() };
    await page.goto(`${await site.serve(headers)}host.html`);
    await coder.expectCode(RIGHT);
    expect(await coder.snapshot()).toMatchObject({ step: 0 });
    await coder.run("right");
    await coder.expectStep(31);
    expect(await coder.snapshot()).toMatchObject({
      queens: [1, 3, 0, 2],
      counts: { solutions: 1 },
    });
    await coder.editor.pressSequentially(" ");
    const left = () => [localStorage.length, location.hash, document.styleSheets.length];
    expect(await page.evaluate(left)).toEqual([0, "", 0]);
    await expect(page.locator("iframe")).toHaveCount(1);
    await coder.element.evaluate((player) => player.remove());
    await expect(page.locator("iframe")).toHaveCount(0);
  },
);

test("Java or C++ gets the command that runs it", FULL, async ({ coder, page }) => {
  const card = coder.element.getByRole("region", { name: "The command to run" });
  const [java, cpp] = ["java/queens-sets.java", "cpp/queens-sets.cpp"].map((file) =>
    readFileSync(`www/listings/${file}`, "utf8"),
  );
  await coder.openCode(RIGHT);
  await coder.run("right");
  await coder.paste(java);
  await expect(card).toContainText("JDK");
  await coder.button("Run").click();
  await coder.button("Copy the command").click();
  expect(await readClipboard(page)).toBe("queenstep check Solution.java --html replays");
  expect(await save(coder, "the code")).toMatchObject({ name: "Solution.java", text: java });
  expect(await coder.snapshot()).not.toHaveProperty("verdict");
  await coder.expectAccessible();

  await coder.paste(cpp);
  await page.reload();
  await expect(card).toContainText("queenstep check queens.cpp");
  await coder.chooseFile("subsets.java", readFileSync("www/listings/java/subsets.java"));
  await expect(card).toContainText("queenstep check subsets.java");
  await coder.paste(RIGHT);
  await coder.run("right");
});

test("a program that is pasted in another mode opens here", FULL, async ({ coder, page }) => {
  await coder.open("n=5");
  await paste(page, readFileSync("www/listings/java/queens-sets.java", "utf8"));
  await expect(coder.element.getByText("queenstep check Solution.java")).toBeVisible();
  await coder.open("n=5");
  await paste(page, RIGHT);
  await coder.expectCode(RIGHT);
  expect((await coder.run("right")).queens).toHaveLength(5);
});

test(
  "a call is asked for, and is kept only while the code has its function",
  FULL,
  async ({ coder }) => {
    const call = coder.element.getByLabel("Your call");
    await coder.open("mode=own&code=javascript&panels=code");
    await coder.paste(`const base = 2;\n${FIBONACCI}`);
    await coder.run("unjudged");
    await call.fill("fib(4)");
    await coder.paste(FIBONACCI);
    await coder.run("unjudged");
    await expect(coder.card).toContainText("fib(4) returns 3");
    await expect(coder.board).toBeVisible();
    await coder.paste(RIGHT);
    await coder.run("right");
    await expect(call).toHaveCount(0);
  },
);

test(
  "a whole program replaces the starter, and a body goes into it",
  FULL,
  async ({ coder, page }) => {
    const pasteAtHint = async (text) => {
      await coder.open("mode=own&code=javascript");
      await coder.editor.getByText("In each row").click();
      await coder.press("End");
      await paste(page, text);
      await page.evaluate(() => localStorage.clear());
    };
    await pasteAtHint(RIGHT);
    await coder.expectCode(RIGHT);
    await pasteAtHint(RIGHT.slice(RIGHT.indexOf("\n"), RIGHT.lastIndexOf("};")));
    await expect(coder.editor).toContainText("In each row");
    await coder.run("right");
  },
);
