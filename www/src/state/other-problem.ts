// The offer to open an example in the problem that it was written for.
import { problemOf } from "../engine/catalogue";
import { problemFor } from "../../../common/wasm";
import type { App } from "./app";
import { changeProblem } from "./commands";

/** A longer text is data, and reading it once for each problem would hold up the page. */
const MAX_EXAMPLE = 5000;

/** `onTaken` is called if the user accepts, before the problem changes. */
export function offerOtherProblem(app: App, text: string, onTaken: () => void): void {
  const id = text.length <= MAX_EXAMPLE ? problemFor(text) : undefined;
  if (!id || id === app.setup.problem.id) return;
  const open = (): void => {
    onTaken();
    changeProblem(app, id);
    app.intake.importText(text);
  };
  app.tell({ text: "This fits another problem.", action: [`Open in ${problemOf(id).name}`, open] });
}
