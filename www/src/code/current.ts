// The listing that belongs to what the player is running.
import type { App } from "../app";
import { findListing, type Line, type Listing } from "./listings";

/** Whether the real listings, which take whole numbers and match case, can run this input. */
function fitsRealListings({ problem, items, grid, word }: App["setup"]): boolean {
  if (items !== undefined) return /^[-\d,]*$/.test(items);
  if (problem !== "word-search") return true;
  const [hasLower, hasUpper] = [/\p{Ll}/u, /\p{Lu}/u];
  const mixed = (text = ""): boolean => hasLower.test(text) && hasUpper.test(text);
  return mixed(grid) || !mixed(`${grid}${word}`);
}

export function currentListing({ mode, setup, settings, problem }: App): Listing {
  if (mode.code) return mode.code.listing();
  const fits = settings.code === "pseudocode" || fitsRealListings(setup);
  const listing = findListing({
    problem,
    method: setup["method"] ?? null,
    goal: setup["goal"] === "first" ? "first" : "all",
    hasGivens: Boolean(setup["given"]),
    language: fits ? settings.code : "pseudocode",
    countOnly: settings.count === "on",
  });
  const note = "Pseudocode: the real listings take whole numbers, and match a letter's case.";
  return fits ? listing : { ...listing, note };
}

/** The step at which a line runs, if it has one. The recursive call runs at its place. */
export function markOf(line: Line): string | undefined {
  const marks = line.marks.filter((mark) => mark !== "bug");
  return marks.find((mark) => mark !== "explore") ?? (marks.length > 0 ? "place" : undefined);
}
