// Starts a command that serves the page, and waits for its address.
import { spawn } from "node:child_process";
import { once } from "node:events";

/** `said(pattern)` resolves to the first match in what it has printed or goes on to print. */
export async function startServing(command, args, options) {
  // In a group of its own, since npx passes no signal on to what it starts.
  const grouped = process.platform !== "win32";
  const child = spawn(command, args, { ...options, detached: grouped });
  let output = "";
  for (const stream of [child.stdout, child.stderr]) stream.on("data", (text) => (output += text));
  const closed = once(child, "close");
  const said = async (pattern) => {
    const early = closed.then(() => Promise.reject(new Error(`It ended, saying: ${output}`)));
    early.catch(() => {});
    while (!pattern.test(output)) await Promise.race([once(child.stdout, "data"), early]);
    return output.match(pattern)[0];
  };
  const stop = async () => {
    if (child.exitCode === null) process.kill(grouped ? -child.pid : child.pid);
    await closed;
  };
  return { address: await said(/http:\/\/\S+\//), said, stop };
}
