import { spawnSync } from "node:child_process";

/** Runs a program in this terminal, and ends this script if it fails. */
export function run(command: string, ...args: string[]): void {
  const { status, error } = spawnSync(command, args, { stdio: "inherit" });
  if (status === 0) return;
  console.error(`queenstep: "${command} ${args.join(" ")}" failed. ${error?.message ?? ""}`);
  process.exit(status ?? 1);
}

/** Runs a script of an installed package. */
export function runNode(script: string, ...args: string[]): void {
  run(process.execPath, `node_modules/${script}`, ...args);
}
