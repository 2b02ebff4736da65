// Compare: what pruning saves, what each method costs, and how few solutions are truly different.
import type { App } from "../state/app";
import { QUEENS } from "../engine/catalogue";
import { runJob } from "../engine/jobs";
import { reach, searchOf } from "../engine/seeks";
import { Families, Meter, using } from "../engine/wasm";
import type { Mode } from "../state/mode";
import { h, setText, type Child } from "../ui/dom";
import { counted, grouped } from "../engine/words";
import { Gallery, Pager, drawBoard } from "../ui/gallery";
import { growth } from "./growth";
import { requireQueens } from "./shared";

/** Costs and families are found by walking every step. */
const MAX_WALKED_N = 12;
const TOO_LARGE = `Choose n up to ${MAX_WALKED_N} to see this.`;

async function costOf(n: number, method: string, signal: AbortSignal): Promise<number> {
  const end = await using(searchOf({ n, method }), (start) => reach(start, "end", { signal }));
  const meter = Meter.of(end);
  try {
    await runJob({ work: (budget) => meter?.work(end.step(), budget) ?? true }, { signal });
    return meter?.read(end) ?? 0;
  } finally {
    meter?.free();
    end.free();
  }
}

async function showCosts(list: HTMLElement, n: number, signal: AbortSignal): Promise<void> {
  const rows = QUEENS.methods.map((method) => ({
    method,
    bar: h("span", { class: "meter" }),
    figure: h("span", {}, "…"),
  }));
  list.replaceChildren(
    ...rows.map(({ method, bar, figure }) => h("li", {}, method.name, h("span", {}, bar), figure)),
  );
  const costs: number[] = [];
  for (const { method, figure } of rows) {
    const cost = await costOf(n, method.id, signal);
    costs.push(cost);
    setText(figure, `${grouped(cost)} ${method.costUnit}`);
    costs.forEach((each, index) =>
      rows[index]?.bar.style.setProperty("--share", String(each / Math.max(1, ...costs))),
    );
  }
}

function card(style: string, title: Child, ...content: Child[]): HTMLElement {
  const label = typeof title === "string" ? title : "Method costs";
  const body = h(
    "div",
    { class: "scroll", tabindex: 0, role: "group", "aria-label": label },
    ...content,
  );
  return h(
    "section",
    { class: `panel ${style}` },
    h("div", { class: "heading" }, h("h2", {}, title)),
    body,
  );
}

export function compareMode(app: App): Mode {
  const lifetime = new AbortController();
  const figures = growth(app, lifetime.signal);
  const [costs, chosenN, summary] = [h("ul", { class: "costs" }), h("span"), h("p")];
  const [heads, members] = [new Gallery(), new Gallery()];
  let families: Families | undefined;
  let opened = 0;

  const showFamilies = (): void => {
    const tile = (index: number) => {
      const family = families?.members(index) ?? [];
      const choose = (): void => {
        opened = index;
        showFamilies();
      };
      const label = `Family ${index + 1}, of ${counted(family.length, "solution")}`;
      return {
        label,
        content: drawBoard(family[0] ?? []),
        caption: `×${family.length}`,
        choose,
        tone: index === opened ? ("current" as const) : undefined,
      };
    };
    heads.show(pager.window(families?.count() ?? 0).map(tile));
    const family = families?.members(opened) ?? [];
    members.show(
      family.map((columns) => ({
        label: `Columns ${columns.join(" ")}`,
        content: drawBoard(columns),
      })),
    );
    membersTitle.hidden = family.length === 0;
    setText(membersTitle, `Family ${grouped(opened + 1)}, turned and mirrored:`);
  };
  const membersTitle = h("p", { class: "muted" });
  const pager = new Pager("families", 12, showFamilies);

  const group = async (n: number, signal: AbortSignal): Promise<void> => {
    const found = new Families(n);
    try {
      await runJob(found, { signal });
    } catch (error) {
      found.free();
      throw error;
    }
    families = found;
    const [size, total] = [found.count(), found.solutions()];
    setText(
      summary,
      `${counted(total, "solution")} ${total === 1 ? "becomes" : "become"} ${grouped(size)} when rotations and reflections count as one.`,
    );
    showFamilies();
  };

  const top = h(
    "div",
    { class: "compare" },
    card("figures", "What pruning saves", figures.table),
    card("growth", "On a log scale", figures.chart),
    card("methods", chosenN, costs),
    card(
      "families",
      "Up to symmetry",
      summary,
      heads.element,
      pager.element,
      membersTitle,
      members.element,
    ),
  );
  return {
    top,
    drives: true,
    boardless: true,
    panels: () => [],
    prepare: requireQueens,
    opened() {
      const [n, { signal }] = [app.setup.n, app.player.lifetime];
      app.player.pause();
      families?.free();
      [families, opened, pager.first] = [undefined, 0, 0];
      figures.show();
      showFamilies();
      setText(chosenN, `Each method's cost, n = ${n}`);
      setText(summary, n > MAX_WALKED_N ? TOO_LARGE : "…");
      if (n > MAX_WALKED_N) return costs.replaceChildren(h("li", { class: "muted" }, TOO_LARGE));
      app.attempt(() => showCosts(costs, n, signal));
      app.attempt(() => group(n, signal));
    },
    render: () => [heads, members].forEach((gallery) => gallery.followTheme()),
    dispose() {
      lifetime.abort();
      [heads, members].forEach((gallery) => gallery.dispose());
      families?.free();
    },
  };
}
