// The table and chart of how the work grows with n. Every figure is counted here and now.
import type { App } from "../state/app";
import { count, type Totals, searchOf } from "../engine/seeks";
import { using } from "../engine/wasm";
import { QUEENS } from "../engine/catalogue";
import { h } from "../ui/dom";
import { grouped } from "../engine/words";
import { factorial, power } from "./sizes";
import { logChart } from "./chart";

const LAST_N = QUEENS.maxCountedN ?? 1;
const SIZES = Array.from({ length: LAST_N }, (_, index) => index + 1);

const COLUMNS: [
  name: string,
  figure: (n: number, totals?: Totals) => number | bigint | undefined,
][] = [
  ["nⁿ", power],
  ["n!", factorial],
  ["Squares tried", (_, totals) => totals && totals.places + totals.conflicts],
  ["Queens placed", (_, totals) => totals?.places],
  ["Solutions", (_, totals) => totals?.solutions],
];

export function growth(
  app: App,
  signal: AbortSignal,
): { table: HTMLElement; chart: HTMLElement; show(): void } {
  const counted: Totals[] = [];
  const [body, chart] = [h("tbody"), h("div", { class: "plot" })];
  const heads = ["n", ...COLUMNS.map(([name]) => name)].map((name) =>
    h("th", { scope: "col" }, name),
  );
  const table = h("table", {}, h("thead", {}, h("tr", {}, ...heads)), body);

  const show = (): void => {
    const chosen = app.setup.n;
    const row = (n: number): HTMLElement => {
      const figures = COLUMNS.map(([, figure]) => figure(n, counted[n - 1]));
      const cells = figures.map((figure) =>
        h("td", {}, figure === undefined ? "…" : grouped(figure)),
      );
      return h(
        "tr",
        { class: n === chosen ? "chosen" : undefined },
        h("th", { scope: "row" }, String(n)),
        ...cells,
      );
    };
    body.replaceChildren(...SIZES.map(row));
    const series = COLUMNS.map(([name, figure]) => ({
      name,
      values: SIZES.map((n) => Number(figure(n, counted[n - 1]) ?? 0)),
    }));
    chart.replaceChildren(logChart(series, LAST_N, String(power(LAST_N)).length, chosen));
  };
  app.attempt(async () => {
    for (const n of SIZES) {
      const work = app.tasks.run(
        `Counting n = ${n}`,
        (options) => using(searchOf({ n }), (source) => count(source, options)),
        signal,
      );
      counted.push(await work);
      show();
    }
  });
  return { table, chart, show };
}
