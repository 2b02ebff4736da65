// How to start Firefox and WebKit under WebDriver.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { onPath } from "../../tools/browser.ts";

const firefox = onPath("firefox-esr") ?? onPath("firefox");
const lacking = (commands) => commands.filter((command) => !onPath(command));
const startDriver = (command, port, env) =>
  spawn(command, [`--port=${port}`], { env, stdio: "ignore" });

/** WebKit's browser has no headless mode. */
async function startDisplay() {
  const args = ["-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1400x900x24"];
  const server = spawn("Xvfb", args, { stdio: ["ignore", "pipe", "ignore"] });
  const failure = once(server, "exit").then(() => Promise.reject(new Error("Xvfb did not start.")));
  const [number] = await Promise.race([once(server.stdout, "data"), failure]);
  return { server, name: `:${String(number).trim()}` };
}

export const ENGINES = [
  {
    name: "Firefox",
    missing: [...(firefox ? [] : ["firefox"]), ...lacking(["geckodriver"])],
    start: (port) => [startDriver("geckodriver", port)],
    capabilities: {
      "moz:firefoxOptions": {
        args: ["-headless"],
        prefs: {
          // Automation relaxes this, and the page must work without that help.
          "security.fileuri.strict_origin_policy": true,
        },
      },
    },
  },
  {
    name: "WebKit",
    missing: lacking(["WebKitWebDriver", "Xvfb"]),
    async start(port) {
      const display = await startDisplay();
      const env = { ...process.env, DISPLAY: display.name, GDK_BACKEND: "x11" };
      return [startDriver("WebKitWebDriver", port, env), display.server];
    },
    capabilities: {},
  },
];
