// The built page in a real browser.
import { chromium, type Page } from "@playwright/test";
import { deepStrictEqual, ok } from "node:assert";
import { findBrowser } from "../../tools/browser";
import type { PlayerSnapshot, QueenstepPlayer } from "../../www/src/element";
import { spyOnWasm } from "../spy";

const PAGE = new URL("../../dist/queenstep.html", import.meta.url).href;

/** Opens a link in a new browser. An error on the page fails the run. */
export async function withPage<Result>(
  link: string,
  use: (page: Page) => Promise<Result>,
): Promise<Result> {
  const browser = await chromium.launch({ executablePath: findBrowser() });
  try {
    const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
    const errors: string[] = [];
    page.on("pageerror", (error) => errors.push(String(error)));
    page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
    await page.addInitScript(spyOnWasm);
    await page.goto(`${PAGE}#${link}`);
    const tree = page.getByRole("application", { name: "Search tree" });
    await tree.or(page.getByRole("button", { name: "Run", exact: true })).waitFor();
    const result = await use(page);
    deepStrictEqual(errors, []);
    return result;
  } finally {
    await browser.close();
  }
}

export function snapshot(page: Page): Promise<PlayerSnapshot> {
  return page.locator("queenstep-player").evaluate((player: QueenstepPlayer) => player.snapshot());
}

/** Plays for a while, by the buttons, and returns where that got to. */
export async function play(page: Page, seconds: number): Promise<PlayerSnapshot> {
  await page.getByRole("button", { name: "Play", exact: true }).click();
  await page.waitForTimeout(1000 * seconds);
  await page.getByRole("button", { name: "Pause", exact: true }).click();
  return snapshot(page);
}

interface TraceEvent {
  name: string;
  pid: number;
  tid: number;
  /** CPU time, in microseconds. */
  tdur?: number;
  args?: { name?: string };
}

/** The most CPU milliseconds that one task of the page's main thread takes during `action`. */
export async function busiestTask(page: Page, action: () => Promise<void>): Promise<number> {
  const browser = page.context().browser()!;
  await browser.startTracing(page, { categories: ["toplevel"] });
  await action();
  const events: TraceEvent[] = JSON.parse(String(await browser.stopTracing())).traceEvents;
  const thread = ({ pid, tid }: TraceEvent): string => `${pid} ${tid}`;
  const main = events.filter(({ args }) => args?.name === "CrRendererMain").map(thread);
  const tasks = events.filter((event) => event.tdur && main.includes(thread(event)));
  ok(tasks.length > 0, "The trace holds no task.");
  return tasks.reduce((most, task) => Math.max(most, task.tdur!), 0) / 1000;
}
