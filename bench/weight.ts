// What the single file weighs, and its parts.
import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { grouped, type Row } from "./report";

const gzipped = (file: string): number => gzipSync(readFileSync(file)).length;

export function weightRows(): Row[] {
  const page = gzipped("dist/queenstep.html");
  const wasm = gzipped("www/generated/packed.ts") + gzipped("www/generated/unpacker.ts");
  const listings = gzipped("www/generated/listings.ts");
  const unpacked = readFileSync("www/generated/queenstep_bg.wasm").length;
  return [
    {
      measure: "`queenstep.html`, gzipped",
      figure: `${grouped(page)} bytes`,
      target: { text: "under 300,000", met: page < 300_000 },
    },
    {
      measure: "Of that, the wasm and its unpacker",
      figure: `${grouped(wasm)} (${grouped(unpacked)} unpacked)`,
    },
    { measure: "Of that, the listings", figure: grouped(listings) },
    { measure: "Of that, scripts, styles and lessons", figure: grouped(page - wasm - listings) },
  ];
}
