// A slow step of the build is skipped while the hash of the files that it reads is the same.
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";

export function hashOfFiles(...files: string[]): string {
  const hash = createHash("sha256");
  for (const file of files) hash.update(readFileSync(file));
  return hash.digest("hex");
}
