// The sentence for this step, and the counters.
import type { App } from "../state/app";
import { runJob, slice } from "../engine/jobs";
import { Meter } from "../engine/wasm";
import { h, setText, watch, type Panel } from "../ui/dom";
import { grouped } from "../engine/words";
import { icon } from "../ui/icons";

const KINDS = ["place", "conflict", "backtrack", "solution"] as const;

/** The method's cost so far. It is unknown far into a large search. */
function costCounter(app: App): Panel {
  const { player } = app;
  const [label, value] = [h("dt"), h("dd")];
  const element = h("div", { class: "cost" }, label, value);
  let meter: Meter | undefined;
  let working: Meter | undefined;

  const read = (): void => {
    if (!meter) return;
    const job = { work: (budget: number) => meter?.work(player.snapshot.step, budget) ?? true };
    if (working !== meter && !slice(job, 1)) {
      working = meter;
      const finish = (): void => {
        working = undefined;
        read();
      };
      runJob(job, { signal: player.lifetime.signal }).then(finish, () => {});
    }
    const cost = meter.read(player.source);
    setText(value, cost === undefined ? (working === meter ? "…" : "–") : grouped(cost));
  };
  const renew = watch(
    () => [player.lifetime],
    () => {
      meter?.free();
      meter = Meter.of(player.source);
      element.hidden = !meter;
      setText(label, app.setup.method?.costUnit ?? "");
    },
  );
  const update = watch(() => [player.snapshot], read);
  return {
    element,
    render() {
      renew();
      update();
    },
    dispose: () => meter?.free(),
  };
}

export function narrationPanel(app: App): Panel {
  const { player } = app;
  const sign = h("span", { class: "sign" });
  const sentence = h("p", { role: "status" });
  const values = KINDS.map(() => h("dd"));
  const cost = costCounter(app);
  const counters = KINDS.map((kind, index) =>
    h("div", { "data-kind": kind }, h("dt", {}, icon(kind), `${kind}s`), values[index]),
  );
  const tally = h("dl", { class: "counters" }, ...counters, cost.element);
  const element = h("section", { class: "narration" }, sign, sentence, tally);

  const narrate = watch(
    () => [player.snapshot, player.direction, player.calm, app.revision],
    () => {
      const own = app.mode.narrate?.();
      const kind = own !== undefined || player.calm ? undefined : player.snapshot.last?.kind;
      // A screen reader hears where play stops, not every step on the way.
      const live = player.direction ? "off" : "polite";
      if (sentence.getAttribute("aria-live") !== live) sentence.replaceChildren();
      sentence.setAttribute("aria-live", live);
      setText(
        sentence,
        own ?? (player.calm ? "Searching. Pause to read a step." : player.source.narrate()),
      );
      if (sign.dataset["kind"] !== (kind ?? "")) sign.replaceChildren(icon(kind ?? "queen"));
      sign.dataset["kind"] = kind ?? "";
      values.forEach((value, index) =>
        setText(value, grouped(player.snapshot.counts[`${KINDS[index] ?? "place"}s`])),
      );
    },
  );
  return {
    element,
    render() {
      tally.hidden = Boolean(app.mode.drives);
      narrate();
      cost.render();
    },
    dispose: cost.dispose,
  };
}
