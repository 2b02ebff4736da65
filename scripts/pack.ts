// Packs a file into a module, for www/src/engine/unpack.ts to unpack.
import { readFileSync } from "node:fs";
import { runXtask } from "./run";

export function base64Module(name: string, file: string): string {
  return `export const ${name}: string = "${readFileSync(file, "base64")}";\n`;
}

/** Packed before it becomes text: base64 hides repeats from a server's gzip. */
export function packedModule(file: string): string {
  runXtask("pack", file, `${file}.packed`);
  return base64Module("PACKED", `${file}.packed`);
}
