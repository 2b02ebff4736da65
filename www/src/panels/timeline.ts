// The timeline to drag, with the solutions marked along it.
import type { App } from "../state/app";
import { BUDGET, jobOf, runJob } from "../engine/jobs";
import { reachNow, type Totals } from "../engine/seeks";
import type { Source, Target } from "../engine/wasm";
import { h, svg, watch, type Panel } from "../ui/dom";
import { grouped } from "../engine/words";

/** Up to this many solutions get a mark each. More are shown as density, in this many bars. */
const BARS = 160;

/** Where a mark stands, from 0 to 1, and how many solutions it stands for. */
type Mark = [position: number, solutions: number];

/** Takes over `probe`, a source at step 0. */
function* survey(probe: Source, totals: Totals, marks: Mark[]): Generator<number> {
  const each = totals.solutions <= BARS;
  for (let bar = 1; bar <= (each ? totals.solutions : BARS); bar++) {
    const target: Target = each
      ? { nth: ["solution", bar] }
      : { step: Math.round((totals.steps * bar) / BARS) };
    const [seek, before] = [probe.seek(target), probe.solutions()];
    probe.free();
    try {
      do yield 0;
      while (!seek.work(BUDGET));
      probe = seek.source();
    } finally {
      seek.free();
    }
    marks.push([
      each ? probe.step() / totals.steps : (bar - 0.5) / BARS,
      probe.solutions() - before,
    ]);
  }
  probe.free();
}

function outline(marks: Mark[]): string {
  const most = Math.max(...marks.map(([, solutions]) => solutions));
  const bar = ([position, solutions]: Mark): string =>
    `M${(position * 1000).toFixed(1)} 10v${(-10 * (solutions / most)).toFixed(1)}`;
  return marks
    .filter(([, solutions]) => solutions > 0)
    .map(bar)
    .join("");
}

export function timelinePanel(app: App): Panel {
  const { player } = app;
  const bars = svg("path");
  const scrubber = h("input", {
    type: "range",
    class: "scrubber",
    min: 0,
    step: 1,
    "aria-label": "Timeline",
  });
  const chart = svg(
    "svg",
    { viewBox: "0 0 1000 10", preserveAspectRatio: "none", "aria-hidden": "true" },
    bars,
  );
  const element = h("div", { class: "timeline" }, chart, scrubber);
  let dragging = false;
  /** An open-ended timeline grows ahead of the search. */
  let horizon = 0;

  const drag = (on: boolean): void => {
    player.hold("dragging", (dragging = on));
    app.changed();
  };
  // A context menu keeps the release to itself, so its press must not begin a drag.
  scrubber.addEventListener("pointerdown", ({ button }) => drag(button === 0));
  for (const end of ["pointerup", "contextmenu", "pointercancel", "change", "blur"])
    scrubber.addEventListener(end, () => drag(false));
  scrubber.addEventListener("input", () =>
    app.attempt(() => player.goTo({ step: scrubber.valueAsNumber })),
  );

  const mark = watch(
    () => [player.lifetime, player.totals],
    () => {
      horizon = 1000;
      bars.removeAttribute("d");
      if (!player.totals) return;
      const marks: Mark[] = [];
      const pieces = survey(reachNow(player.source, { step: 0 }), player.totals, marks);
      runJob(jobOf(pieces), { signal: player.lifetime.signal }).then(
        () => bars.setAttribute("d", outline(marks)),
        () => pieces.return(undefined),
      );
    },
  );
  return {
    element,
    render() {
      mark();
      const { snapshot, totals } = player;
      while (!dragging && snapshot.step > horizon * 0.8) horizon *= 4;
      const last = totals?.steps ?? horizon;
      element.classList.toggle("open", !totals);
      if (scrubber.max !== String(last)) scrubber.max = String(last);
      if (!dragging && !player.seeking) scrubber.value = String(snapshot.step);
      scrubber.style.setProperty("--filled", String(scrubber.valueAsNumber / (last || 1)));
      // Left as it was during play, or a screen reader on the slider would read every step.
      if (!player.direction)
        scrubber.setAttribute("aria-valuetext", `step ${grouped(snapshot.step)}`);
    },
  };
}
