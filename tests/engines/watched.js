// WebDriver cannot read a console, so the page under test is the built one with a watcher before it.
import { copyFileSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { PARTS, fileOf } from "../../www/src/engine/parts.ts";

const DIST = new URL("../../dist/", import.meta.url);

/** Runs in the page. */
function watch() {
  const errors = [];
  console.error = (...parts) => errors.push(parts.join(" "));
  // A failed load is an event that does not bubble.
  addEventListener("error", (event) => errors.push(event.message ?? "A load failed."), true);
  addEventListener("unhandledrejection", ({ reason }) => errors.push(String(reason)));
  window.takeTroubles = () => {
    const requests = performance.getEntriesByType("resource").map(({ name }) => name);
    performance.clearResourceTimings();
    return [
      ...errors.splice(0),
      ...requests.filter((name) => !/^file:.*queenstep-\w+\.js$/.test(name)),
    ];
  };
}

/** Writes the page to a file that lasts as long as this process, and returns its address. */
export function watchedPage() {
  const built = readFileSync(new URL("queenstep.html", DIST), "utf8");
  const folder = mkdtempSync(join(tmpdir(), "queenstep-"));
  process.on("exit", () => rmSync(folder, { recursive: true }));
  for (const part of PARTS.map(fileOf)) copyFileSync(new URL(part, DIST), join(folder, part));
  const file = join(folder, "queenstep.html");
  writeFileSync(file, built.replace("<title>", `<script>(${watch})()</script><title>`));
  return pathToFileURL(file).href;
}
