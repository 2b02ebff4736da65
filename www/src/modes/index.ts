// The list of modes.
import type { ModeFactory } from "../mode";
import type { Settings } from "../settings";

export function modeFor(_: Settings): ModeFactory {
  return () => ({});
}
