// A lecturer's whole job, with the package as `npm pack` makes it.
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { Consumer } from "../install/consumer.js";
import { CLUTTER, HOMEWORK, RUNAWAYS } from "../install/homework.js";
import { TRUST_FLAGS } from "../node/native/machine.js";
import { FULL } from "./full.js";
import { expect, test as base } from "./player.js";

const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright requires the pattern.
  lecturer: async ({}, use) => {
    const consumer = new Consumer();
    consumer.install(consumer.pack(), "--offline");
    mkdirSync(join(consumer.folder, "temporary"));
    await use(consumer);
    consumer.remove();
  },
});

const lacks = (command) => spawnSync(command, ["--version"]).status !== 0;
test.skip(
  () => process.env.QUEENSTEP_REQUIRE_COMPILERS !== "1" && ["javac", "g++"].some(lacks),
  "It needs a JDK and g++.",
);

/** The command gets a process group of its own, as it would in a terminal. */
function startChecking({ folder, env }, ...args) {
  return spawn("npx", ["--no-install", "queenstep", "check", "--no-fix", ...TRUST_FLAGS, ...args], {
    cwd: folder,
    env: { ...env, TMPDIR: join(folder, "temporary") },
    detached: true,
  });
}

function leftBehind({ folder }) {
  return readdirSync(join(folder, "temporary")).filter((name) => name.startsWith("queenstep"));
}

function livingProcesses() {
  const { stdout } = spawnSync("ps", ["-A", "-o", "pid=,ppid=,stat=,comm="], { encoding: "utf8" });
  const rows = stdout.split("\n").map((line) => line.trim().split(/\s+/));
  const all = rows.map(([pid, parent, state, name]) => ({ pid, parent, state, name }));
  return all.filter(({ state }) => state && !state.startsWith("Z"));
}

function descendantsOf(pid, all = livingProcesses()) {
  const children = all.filter(({ parent }) => parent === String(pid));
  return children.flatMap((child) => [child, ...descendantsOf(child.pid, all)]);
}

const textOf = async (output) => Buffer.concat(await output.toArray()).toString();

test("thirty mixed submissions are checked, with an index", FULL, async ({ lecturer, player }) => {
  test.setTimeout(900_000);
  for (const [name, [text]] of Object.entries(HOMEWORK)) lecturer.write(`Week 3/${name}`, text);
  for (const name of CLUTTER) lecturer.write(`Week 3/${name}`, "\0");
  const child = startChecking(lecturer, "Week 3", "--json", "--html", "pages");
  const outputs = [child.stdout, child.stderr].map(textOf);
  const [[status], json, summary] = await Promise.all([once(child, "exit"), ...outputs]);
  const lines = json.split("\n").flatMap((line) => (line ? JSON.parse(line) : []));

  const found = lines.map(({ file, fault, verdict }) => [file, fault?.kind ?? verdict]);
  const expected = Object.entries(HOMEWORK).map(([name, [, kind]]) => [`Week 3/${name}`, kind]);
  expect(found.sort()).toEqual(expected.sort());
  expect(summary).toMatch(/^30 files: /m);
  expect([status, leftBehind(lecturer)]).toEqual([1, []]);

  const { page } = player;
  // Only the empty file has no replay.
  const withoutPage = lines.filter((line) => !line.page).map(({ file }) => file);
  expect(withoutPage).toEqual(["Week 3/student 14/queens.py"]);
  for (const { file, verdict, fault, counts } of lines.filter((line) => line.page)) {
    await page.goto(pathToFileURL(join(lecturer.folder, "pages/index.html")).href);
    await page.getByRole("link", { name: file.replace("Week 3/", ""), exact: true }).click();
    await player.status.waitFor();
    expect(await player.snapshot(), file).toMatchObject({ verdict, step: fault?.step ?? 0 });
    if (!counts) continue;
    await player.press("End");
    await expect.poll(() => player.snapshot(), file).toMatchObject({ counts });
  }
});

for (const [runaway, [source, command]] of Object.entries(RUNAWAYS)) {
  test(`Ctrl+C ends the command in ${runaway}`, FULL, async ({ lecturer }) => {
    lecturer.write("class/a.js", "");
    lecturer.write(`class/${runaway}`, source);
    lecturer.write("class/z.js", "");
    const child = startChecking(lecturer, "class");
    // The first file's verdict shows that the runaway's turn has come.
    await once(child.stdout, "data");
    const rest = [child.stdout, child.stderr].map(textOf);
    let started = [];
    await expect(() => {
      started = descendantsOf(child.pid);
      expect(started.map(({ name }) => name).join("\n")).toMatch(command);
    }).toPass({ intervals: [50] });
    process.kill(-child.pid, "SIGINT");
    expect((await Promise.all(rest)).join("").trim()).toBe("");
    expect(leftBehind(lecturer)).toEqual([]);
    const wasStarted = (each) => started.some(({ pid }) => pid === each.pid);
    await expect.poll(() => livingProcesses().filter(wasStarted)).toEqual([]);
  });
}
