// The tracer of JavaScript and TypeScript, as a worker runs it.
import type { Order, Program } from "../protocol";
import { trace } from "./trace";

// A program shares this global object, so the original is kept.
const post = postMessage.bind(globalThis) as (message: unknown, transfer?: Transferable[]) => void;

globalThis.onmessage = async ({ data }: MessageEvent<{ program: Program; order: Order }>) => {
  const recorded = await trace(data.program, data.order);
  post(recorded, [recorded.events.buffer, recorded.values.buffer]);
};
post("ready");
