// What the engine does on an input: the standard that listings are held to.
import { Search } from "../../dist/queenstep.js";

export function engineSteps({ problem, method, goal }, input) {
  const search = new Search({ problem, goal, ...(method && { method }), ...input });
  const steps = [...search];
  search.dispose();
  return steps;
}

export function engineAnswer(program, input) {
  const found = engineSteps(program, input).filter((step) => step.kind === "solution");
  const solutions = found.map((step) => step.solution);
  return program.answerFrom(solutions, input);
}
