// Outlines in a box 24 wide.
import { svg } from "./dom";

const OUTLINES = {
  play: "M8 5v14l11-7z",
  pause: "M8 5v14M16 5v14",
  rewind: "M16 5v14L5 12z",
  forward: "M9 5l7 7-7 7",
  back: "M15 5l-7 7 7 7",
  reset: "M6 5v14M18 5l-7 7 7 7",
  nextSolution: "M9 6l1.9 4 4.1.5-3 3 .7 4.2L9 15.7l-3.7 2 .7-4.2-3-3 4.1-.5zM18 8l4 4-4 4",
  previousSolution: "M15 6l1.9 4 4.1.5-3 3 .7 4.2-3.7-2-3.7 2 .7-4.2-3-3 4.1-.5zM6 8l-4 4 4 4",
  over: "M4 14a8 8 0 0 1 15-3M20 5v6h-6M12 18v.1",
  reverseOver: "M20 14a8 8 0 0 0-15-3M4 5v6h6M12 18v.1",
  out: "M7 19v.1M7 14V8h12M15 4l4 4-4 4",
  reverseOut: "M17 19v.1M17 14V8H5M9 4L5 8l4 4",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  close: "M6 6l12 12M18 6L6 18",
  minus: "M6 12h12",
  plus: "M6 12h12M12 6v12",
  help: "M8.5 9a3.5 3.5 0 1 1 5 3.2c-1 .5-1.5 1-1.5 2.3M12 18.5v.1",
  // The four kinds of step, and the queen that stands for step 0.
  place: "M12 6a6 6 0 1 0 0 12 6 6 0 0 0 0-12z",
  conflict: "M6 6l12 12M18 6L6 18",
  backtrack: "M12 4l7 8h-4.5v8h-5v-8H5z",
  solution: "M12 3.5l2.6 5.7 6.1.6-4.6 4.2 1.3 6-5.4-3.1L6.6 20l1.3-6-4.6-4.2 6.1-.6z",
  queen: "M6 16L3.5 7l5.5 5 3-7.5 3 7.5 5.5-5L18 16zM6.5 20h11",
};

export type IconName = keyof typeof OUTLINES;

export function icon(name: IconName): SVGElement {
  const attributes = { class: `icon icon-${name}`, viewBox: "0 0 24 24", "aria-hidden": "true" };
  return svg("svg", attributes, svg("path", { d: OUTLINES[name] }));
}
