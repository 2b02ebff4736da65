// Whether the page's memory stays flat in long use.
import type { Page } from "@playwright/test";
import { deepStrictEqual, ok } from "node:assert";
import { seeded } from "../../tests/node/seeded.js";
import { checkLanding } from "../oracle";
import { megabytes, type Row } from "../report";
import type { Spied } from "../spy";
import { play, withPage } from "./chromium";

/** The first stretch fills the caches and compiles the code. Growth is measured over the second. */
const PLAY_SECONDS = [30, 20] as const;
const CHANGES = [400, 1000] as const;
/** Flat is less growth than this: 250 bytes a change, or 200 a frame. */
const SLACK_BYTES = 250_000;

interface Usage {
  wasm: number;
  heap: number;
}

export async function usage(page: Page): Promise<Usage> {
  // Read first: collecting frees what the page forgot to, and would hide that.
  const wasm = await page.evaluate(() => (globalThis as Spied).wasmBytes());
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("HeapProfiler.collectGarbage");
  await devtools.send("HeapProfiler.collectGarbage");
  const { usedSize } = await devtools.send("Runtime.getHeapUsage");
  await devtools.detach();
  return { wasm, heap: usedSize };
}

function rowOf(after: string, [early, late]: Usage[]): Row {
  const parts = (["wasm", "heap"] as const).map((part) => ({
    text: `${part} ${megabytes(early![part])} to ${megabytes(late![part])}`,
    flat: late![part] - early![part] < SLACK_BYTES,
  }));
  return {
    measure: `The page's memory over ${after}`,
    figure: parts.map(({ text }) => text).join(", "),
    target: { text: "flat", met: parts.every(({ flat }) => flat) },
  };
}

async function longPlay(page: Page): Promise<Usage[]> {
  const usages = [];
  let reached = 0;
  for (const seconds of PLAY_SECONDS) {
    const landing = await play(page, seconds);
    usages.push(await usage(page));
    ok(landing.step > reached, "The page did not play.");
    checkLanding(16, (reached = landing.step), landing);
  }
  return usages;
}

/** Setups of every problem, few of them alike. Each search has at least 3 steps. */
function* setups(): Generator<[problem: string, fields: string], never> {
  const random = seeded(8);
  const upTo = (most: number): number => 1 + random(most);
  const items = (): string => Array.from({ length: 2 + upTo(4) }, () => 1 + upTo(30)).join();
  for (;;) {
    for (const method of ["scan", "sets", "arrays", "bitmask"]) {
      const n = 7 + upTo(25);
      const given = random(2) ? "" : `${upTo(n - 1)}.${upTo(n - 1)}`;
      yield ["queens", `n=${n}&method=${method}&given=${given}`];
    }
    yield ["sudoku", `method=${random(2) ? "fewest" : "first-empty"}`];
    yield ["word-search", `word=QUE${upTo(1e6).toString(36)}`];
    yield ["permutations", `items=${items()}`];
    yield ["subsets", `items=${items()}`];
    yield ["combination-sum", `items=${items()}&target=${31 + upTo(30)}`];
    yield ["parentheses", `n=${1 + upTo(11)}`];
  }
}

async function manyChanges(page: Page): Promise<Usage[]> {
  const usages = [];
  const source = setups();
  for (const length of CHANGES) {
    const batch = Array.from({ length }, () => source.next().value);
    const links = batch.map(([problem, fields]) => `#problem=${problem}&${fields}&step=3`);
    const shown = await page.evaluate(async (links) => {
      const player = document.querySelector("queenstep-player")!;
      const shown = [];
      for (const link of links) {
        location.replace(link);
        await new Promise((opened) => addEventListener("hashchange", opened, { once: true }));
        await new Promise(requestAnimationFrame);
        while (player.snapshot().step === 0) await new Promise(requestAnimationFrame);
        shown.push(`${player.snapshot().problem} ${player.snapshot().step}`);
      }
      return shown;
    }, links);
    deepStrictEqual(
      shown,
      batch.map(([problem]) => `${problem} 3`),
    );
    usages.push(await usage(page));
  }
  return usages;
}

export async function memoryRows(): Promise<Row[]> {
  return [
    rowOf(`${PLAY_SECONDS[1]} s at top speed, n=16`, await withPage("n=16&speed=max", longPlay)),
    rowOf("1,000 changes of setup", await withPage("n=8", manyChanges)),
  ];
}
