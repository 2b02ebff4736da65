// A user who acts at random. The seed decides the actions, but what they meet depends on timing.
import { seeded } from "../../node/seeded.js";
import { writeClipboard } from "../clipboard.js";
import { LONG_SEEKS, ownLink, pasteFor, randomLink, textFor } from "./inputs.js";
import { undoably } from "./undo.js";

const KEYS = [
  ..."kjrnNbBiIoOuUgs+=-[]pmacCyYldtefx?1234567890",
  ..."111kkkn++",
  ...["Space", "Shift+Space", "Home", "End", "Escape", "Enter", "Enter", "Backspace"],
  ...["Tab", "Tab", "Tab", "Shift+Tab", "PageDown", "PageDown", "PageUp"],
  ...["ArrowRight", "ArrowRight", "ArrowRight", "ArrowLeft", "ArrowLeft", "ArrowUp", "ArrowDown"],
];
const WINDOWS = [
  [1280, 720],
  [1280, 720],
  [1024, 768],
  [1600, 900],
  [390, 844],
  [700, 320],
  [120, 90],
];
const FIELDS = "textarea, input:not([type=range], [type=checkbox], [readonly])";

/**
 * Runs in the page. Chooses among the visible matches, scrolls to one, and returns a point in it.
 * A list is not clicked but chosen from, since its menu is the browser's own.
 */
function aim([selector, which, across, down]) {
  const { shadowRoot } = document.querySelector("queenstep-player");
  const scope = [...shadowRoot.querySelectorAll("dialog[open]")].at(-1) ?? shadowRoot;
  const visible = [...scope.querySelectorAll(selector)].filter((each) => each.checkVisibility());
  const target = visible[Math.floor(which * visible.length)];
  if (!target) return undefined;
  const text = target.ariaLabel ?? target.labels?.[0]?.textContent ?? target.textContent;
  const label = text.slice(0, 40) || target.localName;
  target.scrollIntoView({ block: "nearest", inline: "nearest" });
  if (target.matches("select")) {
    target.focus();
    target.selectedIndex = Math.floor(across * target.length);
    target.dispatchEvent(new Event("change", { bubbles: true }));
    return { label: `${label}: ${target.value}` };
  }
  const { left, top, width, height } = target.getBoundingClientRect();
  return { label, x: left + across * width, y: top + down * height, left, width };
}

/** Each returns what it did, or nothing if the page has no such thing just now. */
const ACTIONS = {
  async key({ page, dice }) {
    const key = dice.pick(KEYS);
    await page.keyboard.press(key);
    return key;
  },
  control: (monkey) =>
    monkey.click("button:not(.listing *), summary, [type=checkbox], [type=range]"),
  // The mode's own controls, which would otherwise be lost among the rest.
  modeControl: (monkey) => monkey.click(":is(.card, .task, .compare, .both, .own) button"),
  codeLine: (monkey) => monkey.click(".listing button, .cm-gutterElement"),
  canvas: (monkey) => monkey.click("canvas[role=application]"),
  anywhere: (monkey) => monkey.click(".app, .cell, dialog > div"),
  choose: async (monkey) => (await monkey.aim("select:enabled"))?.label,
  async hover(monkey) {
    const target = await monkey.aim("canvas, .cell");
    if (target) await monkey.page.mouse.move(target.x, target.y);
    return target?.label;
  },
  async type(monkey) {
    const { keyboard } = monkey.page;
    const label = await monkey.click(FIELDS);
    if (!label) return undefined;
    const [text, ending] = [
      textFor(label, monkey.dice),
      monkey.dice.pick(["Enter", "Enter", "Tab", "End", "Escape"]),
    ];
    await keyboard.press("ControlOrMeta+a");
    await (text ? keyboard.insertText(text) : keyboard.press("Delete"));
    const end = () => keyboard.press(ending).then(() => `${label}: ${text}, then ${ending}`);
    return ending === "Escape" ? undoably(monkey.page, end, { withPending: true }) : end();
  },
  async typeOverCode(monkey) {
    if (!(await monkey.click(".cm-line"))) return undefined;
    const { keyboard } = monkey.page;
    const text = `const typed = ${monkey.history.length};`;
    await keyboard.press("End");
    await keyboard.insertText(" ");
    await keyboard.press("ControlOrMeta+a");
    return undoably(monkey.page, () => keyboard.insertText(text).then(() => text));
  },
  async undo({ page, dice }) {
    const key = dice.pick(["ControlOrMeta+z", "ControlOrMeta+z", "ControlOrMeta+Shift+z"]);
    await page.keyboard.press(key);
    return key;
  },
  async paste(monkey) {
    const label = await monkey.click(FIELDS);
    if (!label) return undefined;
    const text = pasteFor(label, monkey.dice);
    await writeClipboard(monkey.page, text);
    await monkey.page.keyboard.press("ControlOrMeta+a");
    const paste = () =>
      monkey.page.keyboard.press("ControlOrMeta+v").then(() => `${label}: ${text}`);
    return undoably(monkey.page, paste, { withPending: true });
  },
  async drop({ player, dice }) {
    const text = pasteFor(dice.pick(["grid", "items", "board"]), dice);
    await player.dropFile("input.txt", text);
    return `"${text}"`;
  },
  async drag(monkey) {
    const [{ mouse }, { dice }] = [monkey.page, monkey];
    const target = await monkey.aim(".scrubber");
    if (!target) return undefined;
    const to = dice.share() * 1.2 - 0.1;
    await mouse.move(target.x, target.y);
    await mouse.down();
    await mouse.move(target.left + to * target.width, target.y, { steps: 2 });
    const meanwhile = dice.chance(0.4) ? await ACTIONS[dice.pick(["key", "link"])](monkey) : "";
    await mouse.up();
    return `to ${to.toFixed(2)} ${meanwhile}`;
  },
  link: (monkey) => monkey.follow(randomLink(monkey.dice)),
  // These two keep the page busy, for the actions after them to interrupt.
  async longSeek(monkey) {
    const link = await monkey.follow(monkey.dice.pick(LONG_SEEKS));
    await ACTIONS.leave(monkey);
    // Time for the seek to show itself, and so offer its Cancel button.
    if (monkey.dice.chance(0.5)) await monkey.page.waitForTimeout(160);
    return link;
  },
  async play(monkey) {
    await ACTIONS.leave(monkey);
    return monkey.click(".play:not([title^=Pause])");
  },
  async runOwnCode(monkey) {
    const link = await monkey.follow(ownLink(monkey.dice));
    await monkey.click(".run");
    // Time for some runs to end, and not for others.
    await monkey.page.waitForTimeout(monkey.dice.pick([0, 100, 1000]));
    return link;
  },
  async resize({ devtools, dice }) {
    const [[width, height], deviceScaleFactor] = [
      dice.pick(WINDOWS),
      dice.pick([1, 1, 1, 0.5, 1.25, 2]),
    ];
    const metrics = { width, height, deviceScaleFactor, mobile: false };
    await devtools.send("Emulation.setDeviceMetricsOverride", metrics);
    return `${width}x${height} at ${deviceScaleFactor}`;
  },
  async preferences({ page, dice }) {
    const colorScheme = dice.pick(["light", "dark"]);
    const reducedMotion = dice.pick(["reduce", "no-preference"]);
    await page.emulateMedia({ colorScheme, reducedMotion });
    return `${colorScheme}, ${reducedMotion}`;
  },
  // Without this, most of the run's keys would go into a field or a dialog.
  async leave({ page }) {
    await page.evaluate(() => {
      const { shadowRoot } = document.querySelector("queenstep-player");
      shadowRoot.querySelectorAll("dialog").forEach((dialog) => dialog.close());
      shadowRoot.activeElement?.blur();
    });
    return "dialogs and fields";
  },
};

const WEIGHTS = {
  key: 100,
  leave: 16,
  control: 18,
  modeControl: 8,
  codeLine: 3,
  canvas: 8,
  anywhere: 2,
  choose: 6,
  hover: 3,
  type: 4,
  typeOverCode: 6,
  undo: 3,
  paste: 3,
  drop: 2,
  drag: 3,
  link: 9,
  longSeek: 4,
  play: 10,
  runOwnCode: 4,
  resize: 2,
  preferences: 1,
};
/** These may replace typed text. Typing and pasting check for themselves, and a link has Back. */
const CHECKED = ["key", "control", "modeControl", "choose", "drop"];
const WEIGHTED_NAMES = Object.entries(WEIGHTS).flatMap(([name, weight]) =>
  Array(weight).fill(name),
);

function diceOf(seed) {
  const below = seeded(seed);
  const share = () => below(10_000) / 10_000;
  return { share, chance: (odds) => share() < odds, pick: (items) => items[below(items.length)] };
}

export class Monkey {
  /** What it has done, oldest first. */
  history = [];
  /** The last address that it typed, which the page leaves alone until the state moves on. */
  typedAddress = "";

  constructor(player, devtools, seed) {
    Object.assign(this, { player, page: player.page, devtools, dice: diceOf(seed) });
  }

  /** Does one thing. */
  async act() {
    for (;;) {
      const name = this.dice.pick(WEIGHTED_NAMES);
      const action = () => ACTIONS[name](this);
      const isExempt = (done, isTyping) => !done || (name === "key" && isTyping);
      const done = await (CHECKED.includes(name)
        ? undoably(this.page, action, { isExempt })
        : action());
      if (done) return this.history.push(`${name} ${done}`.slice(0, 240));
    }
  }

  async follow(link) {
    this.typedAddress = await this.player.follow(link);
    return link;
  }

  aim(selector) {
    const { share } = this.dice;
    return this.page.evaluate(aim, [selector, share(), share(), 0.05 + share() * 0.9]);
  }

  async click(selector) {
    const target = await this.aim(selector);
    if (target) await this.page.mouse.click(target.x, target.y);
    return target?.label;
  }
}
