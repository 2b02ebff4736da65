// The Share dialog.
import type { App } from "../state/app";
import { messagesPanel } from "../panels/messages";
import { copyText, openDialog } from "../ui/dialog";
import { button, checkbox, h, hasFocus, watch, type Child } from "../ui/dom";
import { grouped } from "../engine/words";
import { icon } from "../ui/icons";
import { MAX_GIF_STEPS, animation } from "./animation";
import { readRange, recordRange, type Recorder } from "./range";
import { PAGE_FILE, SCRIPT_FILE, pageFile, scriptFile } from "./snippets";
import { caveat, elementSnippet, iframeSnippet, linkTo } from "./snippets";
import { boardImage, treeImage } from "./still";
import { CSV, MARKDOWN } from "./table";

const SNIPPETS = { Link: linkTo, Iframe: iframeSnippet, Element: elementSnippet };
/** How many steps the range holds until the user says otherwise. */
const SUGGESTED_STEPS = 100;

function download(app: App, name: string, file: Blob): void {
  const href = URL.createObjectURL(file);
  h("a", { href, download: name }).click();
  // Some browsers read the file only once the user has chosen where it goes.
  setTimeout(URL.revokeObjectURL, 60_000, href);
  app.notify(`Made ${name}, ${grouped(Math.ceil(file.size / 1000))} kB.`);
}

function line(label: string, ...content: Child[]): HTMLElement {
  return h("div", { class: "line" }, h("span", {}, label), h("div", { class: "row" }, ...content));
}

function action(app: App, face: Child, label: string, run: () => unknown): HTMLElement {
  const press = (): void => {
    app.dismiss();
    app.attempt(run);
  };
  return button(face, press, { "aria-label": label, title: label });
}

function snippetLine(app: App, root: HTMLElement, label: string): [HTMLElement, HTMLInputElement] {
  const field = h("input", {
    readonly: true,
    autofocus: label === "Link",
    "aria-label": label,
    onfocus: () => field.setSelectionRange(0, field.value.length, "backward"),
  });
  const noun = label.toLowerCase();
  const copy = action(app, icon("copy"), `Copy the ${noun}`, async () => {
    if (await copyText(root, field.value)) app.notify(`Copied the ${noun}.`);
  });
  return [line(label, field, copy), field];
}

function stepLines(app: App, root: HTMLElement): Child[] {
  const images = (subject: string, make: typeof boardImage): HTMLElement[] =>
    (["svg", "png"] as const).map((format) =>
      action(
        app,
        format.toUpperCase(),
        `Save the ${subject} as ${format.toUpperCase()}`,
        async () => {
          const name = `${app.setup.problem.id}-${subject}-${app.player.snapshot.step}.${format}`;
          download(app, name, await make(app, root, format));
        },
      ),
    );
  const file = (name: string, make: (app: App) => Blob): HTMLElement =>
    action(app, name, `Save ${name}`, () => download(app, name, make(app)));
  return [
    line("App", file(PAGE_FILE, pageFile), file(SCRIPT_FILE, scriptFile)),
    line("Board", ...images("board", boardImage)),
    line("Tree", ...images("tree", treeImage)),
  ];
}

function rangeLines(app: App, root: HTMLElement): Child[] {
  const { snapshot, totals } = app.player;
  const last = snapshot.step || Math.min(SUGGESTED_STEPS, totals?.steps ?? Infinity);
  const bound = (label: string, value: number): HTMLInputElement =>
    h("input", { "aria-label": label, value, inputmode: "numeric", autocomplete: "off" });
  const from = bound("From step", Math.max(0, last - SUGGESTED_STEPS));
  const to = bound("To step", last);
  const [treeLabel, tree] = checkbox("With the tree", () => {});
  tree.checked = app.panels.includes("tree");
  const save = (face: string, extension: string, recorder: () => Recorder): HTMLElement =>
    action(app, face, `Save the steps as ${face}`, async () => {
      const [range, problem] = [readRange(from.value, to.value), app.setup.problem.id];
      const [file, reached] = await recordRange(app, range, recorder());
      download(app, `${problem}-steps-${range.from}-${reached}.${extension}`, file);
    });
  const gif = save("GIF", "gif", () => animation(app, root, tree.checked));
  const tables = [save("Markdown", "md", () => MARKDOWN), save("CSV", "csv", () => CSV)];
  return [
    line("From", from, "to", to),
    line("Animation", gif, treeLabel),
    line("Table", ...tables),
  ];
}

export function openShare(app: App, host: HTMLElement): void {
  const root = host.closest<HTMLElement>(".app") ?? host;
  app.player.pause();
  app.attend({});
  const snippets = Object.entries(SNIPPETS).map(([label, write]) => {
    const [element, field] = snippetLine(app, root, label);
    return { element, write: () => (field.value = write(app)) };
  });
  const section = (title: string, lines: Child[]): HTMLElement =>
    h("section", {}, h("h3", {}, title), ...lines);
  // The player's own messages are out of reach behind a modal dialog.
  const messages = messagesPanel(app);
  const [gif, table] = [MAX_GIF_STEPS, CSV.limit].map(grouped);
  const limits = `A GIF goes up to ${gif} steps, at the player's speed. A table goes up to ${table}.`;
  messages.element.append(h("p", { class: "muted" }, limits));
  const write = watch(
    () => [app.link()],
    () => snippets.forEach((snippet) => snippet.write()),
  );
  write();
  const dialog = openDialog(
    root,
    "Share",
    ...snippets.map(({ element }) => element),
    line("", h("p", { class: "muted" }, caveat(app))),
    h(
      "div",
      { class: "exports" },
      section("Save this step", stepLines(app, root)),
      section("Save a range of steps", rangeLines(app, root)),
    ),
    messages.element,
  );
  dialog.classList.add("share");

  const unlisten = app.listen(() => {
    const hadFocus = hasFocus(messages.element);
    write();
    messages.render();
    // Cancel and Dismiss vanish when pressed, and must not take the focus out of the dialog.
    if (hadFocus && !messages.element.querySelector(":focus:not([hidden] *)")) dialog.focus();
  });
  dialog.tabIndex = -1;
  dialog.addEventListener("close", () => {
    unlisten();
    messages.dispose?.();
  });
}
