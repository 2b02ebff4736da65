// Finds a Chrome, Chromium or Edge for the tests, or installs one.
import { chromium } from "@playwright/test";
import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

const COMMANDS = [
  "chromium",
  "chromium-browser",
  "google-chrome",
  "google-chrome-stable",
  "microsoft-edge",
];
const APPLICATIONS = [
  "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
  "/Applications/Chromium.app/Contents/MacOS/Chromium",
  "/Applications/Microsoft Edge.app/Contents/MacOS/Microsoft Edge",
  "C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe",
  "C:\\Program Files (x86)\\Microsoft\\Edge\\Application\\msedge.exe",
];

export function onPath(command: string): string | undefined {
  const folders = (process.env["PATH"] ?? "").split(delimiter);
  return folders.map((folder) => join(folder, command)).find(existsSync);
}

function installed(): string | undefined {
  const candidates = [...COMMANDS.map(onPath), ...APPLICATIONS, chromium.executablePath()];
  return candidates.find((path) => path !== undefined && existsSync(path));
}

function install(): void {
  const attempt = (command: string, ...args: string[]): boolean =>
    spawnSync(command, args, { stdio: "inherit" }).status === 0;
  if (process.getuid?.() === 0 && onPath("apt-get")) {
    console.log("No browser was found, so the system's chromium package is being installed.");
    if (
      attempt("apt-get", "update", "-qq") &&
      attempt("apt-get", "install", "-y", "-qq", "chromium")
    )
      return;
  }
  console.log("No browser was found, so Playwright's Chromium is being installed.");
  attempt(process.execPath, "node_modules/@playwright/test/cli.js", "install", "chromium");
}

export function findBrowser(): string {
  const found = process.env["QUEENSTEP_BROWSER"] ?? installed() ?? (install(), installed());
  if (found && existsSync(found)) return found;
  throw new Error(
    "No browser was found. Set QUEENSTEP_BROWSER to the path of Chrome, Chromium or Edge.",
  );
}
