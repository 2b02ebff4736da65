// The listing that belongs to what the player is running.
import { findListing, type Listing } from "../engine/listings";
import type { App } from "./app";

export function currentListing({ mode, setup, settings }: App): Listing {
  return (
    mode.code?.listing() ??
    findListing({
      problem: setup.problem.id,
      method: setup.method?.id ?? null,
      goal: setup.goal,
      hasGivens: Boolean(setup.text("given")),
      variant: setup.about.variant,
      beyondListings: setup.beyondListings,
      language: settings.code,
      countOnly: settings.count,
    })
  );
}
