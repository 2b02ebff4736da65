// Settings that outlive a visit. They are stored as a link is written, so one format serves both.
import { readLink, writeLink } from "../engine/wasm";
import { readSettings, writeSetting, type Pairs, type Settings } from "../state/settings";

const KEY = "queenstep";
const SAVED = ["code", "speed", "theme"] as const;

/** Storage may be switched off, and what it holds may be damaged. Neither is worth a message. */
export function loadSaved(): Pairs {
  try {
    const settings = readSettings(new Map(readLink(localStorage.getItem(KEY) ?? "")));
    return SAVED.map((key) => writeSetting(settings, key));
  } catch {
    return [];
  }
}

/** Saves what differs between two states: what the user changed, not what a link brought. */
export function saveChanges(before: Settings, after: Settings): void {
  const changed = SAVED.filter((key) => before[key] !== after[key]);
  if (changed.length === 0) return;
  const pairs = new Map([...loadSaved(), ...changed.map((key) => writeSetting(after, key))]);
  try {
    localStorage.setItem(KEY, writeLink([...pairs]));
  } catch {
    // The setting still holds for this visit.
  }
}
