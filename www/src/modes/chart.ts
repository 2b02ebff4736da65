// A line chart on a logarithmic scale, as SVG.
import { svg } from "../ui/dom";

export interface Series {
  name: string;
  /** By n, from 1. A zero has no place on this scale, and leaves a gap. */
  values: number[];
}

const [WIDTH, HEIGHT] = [520, 250];
const MARGIN = { left: 46, right: 116, top: 10, bottom: 34 };
const LABEL_GAP = 15;

export function logChart(
  series: Series[],
  lastN: number,
  decades: number,
  chosen: number,
): SVGElement {
  const [right, bottom] = [WIDTH - MARGIN.right, HEIGHT - MARGIN.bottom];
  const x = (n: number): number => MARGIN.left + ((n - 1) / (lastN - 1)) * (right - MARGIN.left);
  const y = (value: number): number =>
    bottom - (Math.log10(value) / decades) * (bottom - MARGIN.top);
  const label = `${series.map(({ name }) => name).join(", ")}, against n, on a log scale. The table has the figures.`;
  const chart = svg("svg", {
    class: "chart",
    viewBox: `0 0 ${WIDTH} ${HEIGHT}`,
    role: "img",
    "aria-label": label,
  });

  for (let decade = 0; decade <= decades; decade += 4) {
    const level = y(10 ** decade);
    const exponent = svg("tspan", { dy: -5, "font-size": "0.75em" }, String(decade));
    chart.append(
      svg("path", { class: "rule", d: `M${MARGIN.left} ${level}H${right}` }),
      svg("text", { x: MARGIN.left - 8, y: level + 5, "text-anchor": "end" }, "10", exponent),
    );
  }
  for (let n = 1; n <= lastN; n++) {
    chart.append(svg("text", { x: x(n), y: bottom + 17, "text-anchor": "middle" }, String(n)));
    if (n === chosen)
      chart.append(svg("path", { class: "chosen", d: `M${x(n)} ${MARGIN.top}V${bottom}` }));
  }
  chart.append(
    svg("text", { x: (MARGIN.left + right) / 2, y: HEIGHT - 2, "text-anchor": "middle" }, "n"),
  );

  let lastLabel = -Infinity;
  for (const [index, { name, values }] of series.entries()) {
    const points = values.flatMap((value, each) =>
      value > 0 ? [{ x: x(each + 1), y: y(value), joined: Boolean(values[each - 1]) }] : [],
    );
    const end = points.at(-1);
    if (!end) continue;
    lastLabel = Math.max(end.y + 4, lastLabel + LABEL_GAP);
    chart.append(
      svg(
        "g",
        { class: `series series-${index}` },
        svg("path", {
          d: points.map((point) => `${point.joined ? "L" : "M"}${point.x} ${point.y}`).join(""),
        }),
        ...points.map((point) => svg("circle", { cx: point.x, cy: point.y, r: 2.5 })),
        svg("text", { x: end.x + 8, y: lastLabel }, name),
      ),
    );
  }
  return chart;
}
