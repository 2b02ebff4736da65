// How to start Firefox and WebKit. Selenium is given their drivers, so it downloads nothing.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { WebDriver } from "selenium-webdriver";
import { Executor, HttpClient } from "selenium-webdriver/http/index.js";
import { DriverService } from "selenium-webdriver/remote/index.js";
import { findOnPath } from "../../tracers/native/installation.ts";

const firefox = findOnPath("firefox-esr") ?? findOnPath("firefox");
const lacking = (commands) => commands.filter((command) => !findOnPath(command));

const FOR_WEBKIT = {
  // With no GPU, its compositor runs on Mesa's software driver, which crashes now and then.
  GDK_BACKEND: "x11",
  WEBKIT_DISABLE_COMPOSITING_MODE: "1",
  // Compiling in the background now and then corrupts its stack. See docs/contribute/start.md.
  JSC_useConcurrentJIT: "0",
};

/** Resolves to a session, whose `quit` also stops the driver and the `display`. */
async function startDriver(command, capabilities, display) {
  const env = { ...process.env, ...(display && { DISPLAY: display.name, ...FOR_WEBKIT }) };
  const service = new DriverService.Builder(command).setLoopback(true).setEnvironment(env).build();
  const executor = new Executor(service.start().then((url) => new HttpClient(url)));
  const driver = WebDriver.createSession(executor, capabilities, async () => {
    await service.kill();
    display?.server.kill();
  });
  await driver.manage().window().setRect({ width: 1280, height: 820 });
  return driver;
}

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
    start: () =>
      startDriver("geckodriver", {
        "moz:firefoxOptions": {
          args: ["-headless"],
          // Automation relaxes this, and the page must work without that help.
          prefs: { "security.fileuri.strict_origin_policy": true },
        },
      }),
  },
  {
    name: "WebKit",
    missing: lacking(["WebKitWebDriver", "Xvfb"]),
    start: async () => startDriver("WebKitWebDriver", {}, await startDisplay()),
  },
];
