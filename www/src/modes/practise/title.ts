// Which round it is, so that a result or a worksheet can be matched with the link given out.
import type { App } from "../../state/app";

export function roundTitle({ setup, settings }: App): string {
  const fields = setup.pairs.filter(([key]) => key !== "problem");
  const named = fields.map(([key, value]) => `${key} = ${value}`);
  return [setup.problem.name, ...named, `seed ${settings.seed}`].join(" · ");
}
