// Runs Python and JavaScript as the command does. The tests of one process share it.
import { after } from "node:test";
import { ConfinedRunner } from "../../cli/check/runner.ts";

export const runner = new ConfinedRunner(new URL("../../dist/", import.meta.url));
after(() => runner.dispose());
