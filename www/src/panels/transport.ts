// The controls that move the search.
import type { App } from "../app";
import { COMMANDS, commandButton } from "../commands";
import { SPEEDS, writeSpeed } from "../settings";
import { checkbox, h, setText, watch, type Panel } from "../ui/dom";
import { grouped } from "../ui/format";
import { icon } from "../ui/icons";
import { timelinePanel } from "./timeline";

function speedText(speed: number): string {
  if (speed === Infinity) return "max";
  if (speed >= 1e6) return `${speed / 1e6}M/s`;
  return speed >= 1e3 ? `${speed / 1e3}k/s` : `${speed}/s`;
}

export function transportPanel(app: App): Panel {
  const { player } = app;
  const play = commandButton(app, COMMANDS.play, undefined, "primary play");
  const [back, forward] = [
    commandButton(app, COMMANDS.back, "back"),
    commandButton(app, COMMANDS.forward, "forward"),
  ];
  const position = commandButton(app, COMMANDS.goTo, undefined, "quiet position");
  const [now, ofTotal] = [h("span"), h("small")];
  position.replaceChildren(now, ofTotal);
  const timeline = timelinePanel(app);
  const speed = h("input", {
    type: "range",
    min: 0,
    max: SPEEDS.length - 1,
    "aria-label": "Speed",
  });
  const shownSpeed = h("span", { "aria-hidden": "true" });
  const [skipLabel, skip] = checkbox("Skip conflicts", (on) =>
    app.set({ skip: on ? "on" : "off" }),
  );
  speed.addEventListener("input", () =>
    app.set({ speed: writeSpeed(SPEEDS[speed.valueAsNumber] ?? 2) }),
  );

  const element = h(
    "section",
    { class: "transport" },
    h(
      "div",
      { class: "buttons" },
      commandButton(app, COMMANDS.reset, "reset"),
      commandButton(app, COMMANDS.previousSolution, "previousSolution"),
      back,
      play,
      forward,
      commandButton(app, COMMANDS.nextSolution, "nextSolution"),
    ),
    timeline.element,
    position,
    h("label", { class: "speed" }, "Speed", speed, shownSpeed),
    skipLabel,
  );

  const showPlay = watch(
    () => [player.direction !== 0],
    () => {
      play.replaceChildren(
        icon(player.direction ? "pause" : "play"),
        player.direction ? "Pause" : "Play",
      );
      play.title = `${play.textContent} (Space)`;
    },
  );
  const showSettings = watch(
    () => [app.settings],
    () => {
      speed.value = String(SPEEDS.findIndex((stop) => stop >= player.speed));
      speed.setAttribute(
        "aria-valuetext",
        player.speed === Infinity
          ? "as fast as possible"
          : `${grouped(player.speed)} steps a second`,
      );
      setText(shownSpeed, speedText(player.speed));
      skip.checked = player.skipConflicts;
    },
  );
  return {
    element,
    render() {
      const { step, done } = player.snapshot;
      const total = player.totals && grouped(player.totals.steps);
      element.hidden = Boolean(app.mode.drives);
      setText(now, `step ${grouped(step)} `);
      setText(ofTotal, total ? `of ${total}` : "end unknown");
      position.style.setProperty("--digits", String(total?.length ?? 13));
      back.classList.toggle("spent", step === 0);
      forward.classList.toggle("spent", done);
      showPlay();
      showSettings();
      timeline.render();
    },
  };
}
