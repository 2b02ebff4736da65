// The listing that belongs to what the player is running.
import { findListing, type Line, type Listing } from "../engine/listings";
import type { App } from "./app";

export function currentListing({ mode, setup, settings }: App): Listing {
  return (
    mode.code?.listing() ??
    findListing({
      problem: setup.problem.id,
      method: setup.method?.id ?? null,
      goal: setup.goal,
      hasGivens: Boolean(setup.text("given")),
      beyondListings: setup.beyondListings,
      language: settings.code,
      countOnly: settings.count,
    })
  );
}

/** The step at which a line runs, if it has one. The recursive call runs at its place. */
export function markOf(line: Line): string | undefined {
  const marks = line.marks.filter((mark) => mark !== "bug");
  return marks.find((mark) => mark !== "explore") ?? (marks.length > 0 ? "place" : undefined);
}
