// The limit on the single file's weight, for the benchmark and for the test that holds it.
import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";

/** In bytes, gzipped. */
export const WEIGHT_LIMIT = 750_000;

export const gzipped = (file: string): number => gzipSync(readFileSync(file)).length;
