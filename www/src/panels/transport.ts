// The controls that move the search.
import type { App } from "../state/app";
import { commandButton } from "./button";
import { COMMANDS } from "../state/commands";
import { SPEEDS } from "../state/settings";
import { checkbox, h, setText, watch, type Panel } from "../ui/dom";
import { abbreviated, grouped } from "../engine/words";
import { icon } from "../ui/icons";
import { timelinePanel } from "./timeline";

function speedText(speed: number): string {
  return speed === Infinity ? "max" : `${speed < 1 ? speed : abbreviated(speed)}/s`;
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
  const [skipLabel, skip] = checkbox("Skip conflicts", (on) => app.set({ skip: on }));
  speed.addEventListener("input", () =>
    app.set({ speed: SPEEDS[speed.valueAsNumber] ?? player.speed }),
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
