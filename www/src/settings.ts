// The view's half of a link. The keys, their values and their defaults are a stored format.
import { LANGUAGES } from "./code/listings";

export type Pairs = [string, string][];

export const MODES = ["watch", "lesson", "practise", "mistakes", "compare"] as const;
export const PANELS = ["code", "variables", "tree", "solutions"] as const;
export type ModeName = (typeof MODES)[number];
export type PanelName = (typeof PANELS)[number];

interface Rule {
  initial: string;
  allowed: string;
  accepts(value: string): boolean;
}

function oneOf(initial: string, options: readonly string[]): Rule {
  const allowed = `one of ${options.join(", ")}`;
  return { initial, allowed, accepts: (value) => options.includes(value) };
}

const SWITCH = oneOf("off", ["on", "off"]);
/** The mode that reads it says what is wrong with it. */
const FOR_A_MODE: Rule = { initial: "", allowed: "", accepts: () => true };

const RULES = {
  mode: oneOf("watch", MODES),
  mistake: FOR_A_MODE,
  lesson: FOR_A_MODE,
  stop: FOR_A_MODE,
  task: oneOf("predict", ["predict", "place"]),
  queens: FOR_A_MODE,
  seed: {
    initial: "1",
    allowed: "a whole number from 0 to 4294967295",
    accepts: (value) => /^\d+$/.test(value) && Number(value) < 2 ** 32,
  },
  code: oneOf(
    "python",
    LANGUAGES.map(({ id }) => id),
  ),
  count: SWITCH,
  speed: {
    initial: "2",
    allowed: "steps a second, from 0.5, or max",
    accepts: (value) => value === "max" || (/^[\d.]{1,12}$/.test(value) && Number(value) >= 0.5),
  },
  skip: SWITCH,
  overlay: oneOf("none", ["none", "diagonal", "antidiagonal"]),
  panels: {
    initial: PANELS.join(),
    allowed: `none, or some of ${PANELS.join()}`,
    accepts: (value) =>
      /^(none)?$/.test(value) ||
      value.split(",").every((name) => PANELS.some((panel) => panel === name)),
  },
  present: SWITCH,
  theme: oneOf("auto", ["auto", "light", "dark"]),
} satisfies Record<string, Rule>;

export type SettingKey = keyof typeof RULES;
export type Settings = Record<SettingKey, string>;

export const SETTING_KEYS = Object.keys(RULES) as SettingKey[];
/** These mean something in one mode only, and are dropped on leaving it. */
export const MODE_KEYS: SettingKey[] = ["mistake", "lesson", "stop", "task", "queens", "seed"];
export const SETUP_KEYS = [
  "problem",
  "n",
  "method",
  "goal",
  "given",
  "grid",
  "word",
  "items",
  "target",
];

export const DEFAULTS = Object.fromEntries(
  SETTING_KEYS.map((key) => [key, RULES[key].initial]),
) as Settings;

/** Worded as the engine words its errors. */
export function expected(key: string, allowed: string, found: string): Error {
  const shown = found.length > 30 ? `${found.slice(0, 30)}…` : found;
  return new Error(`${key}: expected ${allowed}, but got "${shown}".`);
}

/** A bad value is reported and takes its default, so the rest of a link still opens. */
export function readSettings(link: Map<string, string>, report: (error: Error) => void): Settings {
  const settings = { ...DEFAULTS };
  for (const key of SETTING_KEYS) {
    const value = link.get(key);
    if (value === undefined) continue;
    if (RULES[key].accepts(value)) settings[key] = value;
    else report(expected(key, RULES[key].allowed, value));
  }
  return settings;
}

/** `code` is always written, so that a link beats its reader's saved language. */
export function writeSettings(settings: Settings): Pairs {
  const keys = SETTING_KEYS.filter((key) => key === "code" || settings[key] !== DEFAULTS[key]);
  return keys.map((key) => [key, settings[key]]);
}

export function readStep(text: string): number | "end" {
  if (text === "end") return text;
  if (/^\d+$/.test(text) && Number.isSafeInteger(Number(text))) return Number(text);
  throw expected("step", "a whole number from 0, or end", text);
}

/** The stops of the speed slider, in steps a second. */
export const SPEEDS = [
  0.5,
  1,
  2,
  4,
  8,
  16,
  32,
  64,
  250,
  1000,
  4000,
  16000,
  100000,
  1000000,
  Infinity,
];

export function readSpeed(text: string): number {
  return text === "max" ? Infinity : Number(text);
}

export function writeSpeed(speed: number): string {
  return speed === Infinity ? "max" : String(speed);
}
