// Lesson: a walkthrough that drives the real player, a stop at a time.
import type { App } from "../state/app";
import { MISTAKES, SETUP_KEYS } from "../engine/catalogue";
import { expected } from "../engine/words";
import { readLink, using } from "../engine/wasm";
import type { Mode } from "../state/mode";
import { DEFAULTS, writeSetting } from "../state/settings";
import { button, h, select, setAvailable, setOptions, setText } from "../ui/dom";
import { LESSONS, sourceAt, paragraphs, type Lesson, type Stop } from "./lessons";

/** What a stop decides, so what must not be carried from one to the next, or out of the lesson. */
const VIEW_KEYS = ["panels", "overlay", "count"] as const;

function find<Item extends { id: string }>(
  app: App,
  key: string,
  items: Item[],
  id?: string,
): Item {
  const found = items.find((item) => item.id === id);
  if (id && !found)
    app.fail(expected(key, `one of ${items.map((item) => item.id).join(", ")}`, id));
  return found ?? (items[0] as Item);
}

function paragraph(text: string): HTMLElement {
  return h(
    "p",
    {},
    ...text.split("`").map((part, index) => (index % 2 ? h("code", {}, part) : part)),
  );
}

export function lessonMode(app: App): Mode {
  let lesson: Lesson;
  let stop: Stop;
  const before = app.settings;

  const visit = (lessonId: string, stopId?: string): void => {
    app.player.pause();
    app.change({ lesson: lessonId, stop: stopId, problem: undefined });
    app.player.animate();
  };
  const turn = (direction: number): void => {
    const next = lesson.stops[lesson.stops.indexOf(stop) + direction];
    if (next) visit(lesson.id, next.id);
  };
  const lessons = select(
    "Lesson",
    LESSONS.map(({ id, title }) => [id, title]),
    visit,
  );
  const stops = select("Stop", [], (id) => visit(lesson.id, id));
  const previous = button("Previous", () => turn(-1), { title: "Previous stop (Page Up)" });
  const next = button("Next", () => turn(1), { class: "primary", title: "Next stop (Page Down)" });
  const [title, text, aside] = [
    h("h2", { class: "title" }),
    h("div", { class: "prose" }),
    h("span"),
  ];
  const top = h(
    "section",
    { class: "panel card lesson" },
    h("div", { class: "row" }, lessons, stops, h("span", { class: "tools" }, previous, next)),
    h("div", { class: "prose", "aria-live": "polite" }, title, text),
    aside,
  );

  const show = (): void => {
    const index = lesson.stops.indexOf(stop);
    if (stops.dataset["lesson"] !== lesson.id) {
      setOptions(
        stops,
        lesson.stops.map(({ id }, each) => [id, `${each + 1} of ${lesson.stops.length}`]),
      );
    }
    [stops.dataset["lesson"], lessons.value, stops.value] = [lesson.id, lesson.id, stop.id];
    setAvailable(previous, index > 0);
    setAvailable(next, index + 1 < lesson.stops.length);
    setText(title, stop.title);
    text.replaceChildren(...paragraphs(stop).map(paragraph));

    const mistake = MISTAKES.find(({ id }) => id === stop.mistake);
    const link = { class: "quiet link" };
    aside.replaceChildren(
      ...(mistake
        ? [
            button(
              `The mistake here: ${mistake.name}`,
              () => app.enter("mistakes", { mistake: mistake.id }),
              link,
            ),
          ]
        : []),
      ...(index + 1 === lesson.stops.length
        ? [
            button(
              "That is the end. Now practise",
              () => app.enter("practise", { problem: undefined }),
              link,
            ),
          ]
        : []),
    );
  };

  return {
    top,
    turn,
    prepare(link) {
      const lesson = find(app, "lesson", LESSONS, link.get("lesson"));
      const stop = find(app, "stop", lesson.stops, link.get("stop"));
      // A link that spells out its own search keeps it: the user has wandered off from the stop.
      if (!link.has("stop") || !SETUP_KEYS.some((key) => link.has(key))) {
        const step = link.has("stop") ? link.get("step") : undefined;
        for (const key of [...SETUP_KEYS, ...VIEW_KEYS]) link.delete(key);
        for (const [key, value] of readLink(stop.link)) link.set(key, value);
        link.set("step", step ?? String(using(sourceAt(stop), (source) => source.step())));
      }
      link.set("lesson", lesson.id).set("stop", stop.id);
    },
    opened() {
      lesson = find(app, "lesson", LESSONS, app.settings.lesson);
      stop = find(app, "stop", lesson.stops, app.settings.stop);
      show();
      const cells = stop.lightsReads
        ? app.player.source.variables({}).flatMap(({ cells }) => cells)
        : [];
      app.attend({ square: stop.pointAt, lights: cells.flatMap(({ light }) => light ?? []) });
    },
    leave(link) {
      app.bookmarks.lesson = { lesson: lesson.id, stop: stop.id, problem: undefined };
      for (const key of VIEW_KEYS)
        link.set(...writeSetting(before.mode === "lesson" ? DEFAULTS : before, key));
      if (stop.pointAt) link.delete("given");
    },
  };
}
