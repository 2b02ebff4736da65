// Takes the README's pictures, of the built page and of what the built command writes.
import { chromium, type Page } from "@playwright/test";
import { spawnSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { deflateRawSync } from "node:zlib";
import { temporaryFolder } from "../tracers/native/folder";
import { findBrowser } from "./browser";

const APP = pathToFileURL("dist/queenstep.html");
const PROBLEM = "combination-sum";
const RIGHT = `class Solution:
    def combinationSum(self, candidates, target):
        found, path = [], []

        def dfs(start, left):
            if left == 0:
                found.append(path[:])
            for i in range(start, len(candidates)):
                if candidates[i] <= left:
                    path.append(candidates[i])
                    dfs(i, left - candidates[i])
                    path.pop()

        dfs(0, target)
        return found
`;
const NO_REUSE = RIGHT.replace("dfs(i, ", "dfs(i + 1, ");
/** Each program, with how many students hand it in. */
const CLASS: [source: string, students: number][] = [
  [RIGHT, 17],
  [RIGHT.replace("path[:]", "path"), 5],
  [NO_REUSE, 4],
  [RIGHT.replace("path.pop()", "pass"), 2],
  [RIGHT.replace("<= left", "< left"), 1],
];

async function watch(page: Page): Promise<void> {
  await page.goto(`${APP}#n=8&step=4360&panels=tree`);
  await page.getByText("4,360 / 17,868").waitFor();
}

async function yourCode(page: Page): Promise<void> {
  const source = deflateRawSync(NO_REUSE).toString("base64url");
  await page.goto(`${APP}#mode=own&code=python&source=${source}`);
  await page.getByRole("button", { name: "Run", exact: true }).click();
  await page.getByRole("button", { name: "Show the change" }).click();
}

async function markedClass(page: Page): Promise<void> {
  const { path, remove } = temporaryFolder();
  const [work, pages] = [join(path, "Combination Sum"), join(path, "replays")];
  mkdirSync(work);
  const sources = CLASS.flatMap(([source, students]) => Array<string>(students).fill(source));
  sources.forEach((source, at) => writeFileSync(join(work, `Student ${at + 1}.py`), source));
  const flags = ["--problem", PROBLEM, "--html", pages, "--csv", join(path, "marks.csv")];
  const command = ["dist/cli.js", "check", work, ...flags];
  const { status, stdout, stderr } = spawnSync(process.execPath, command, { encoding: "utf8" });
  // Wrong programs make it exit with 1. So would a crash, which the summary rules out.
  const right = sources.filter((source) => source === RIGHT).length;
  const summary = `: ${right} right, ${sources.length - right} wrong.`;
  if (status !== 1 || !stdout.includes(summary)) {
    throw new Error(`The class was not marked as expected (status ${status}):\n${stdout}${stderr}`);
  }
  await page.goto(pathToFileURL(join(pages, "index.html")).href);
  remove();
}

const browser = await chromium.launch({ executablePath: findBrowser() });
for (const [name, open] of Object.entries({ watch, "your-code": yourCode, class: markedClass })) {
  const viewport = { width: 1280, height: 720 };
  const page = await browser.newPage({ viewport, deviceScaleFactor: 1.5 });
  await open(page);
  await page.evaluate(() => document.fonts.ready);
  // Trees are laid out in slices, and nothing on the page says when the last is done.
  await page.waitForTimeout(2000);
  await page.screenshot({ path: `docs/pictures/${name}.png` });
  await page.close();
}
await browser.close();
