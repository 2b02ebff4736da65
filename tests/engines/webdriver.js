// As much of a WebDriver client as these tests need.
import { once } from "node:events";
import { createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";

const PATIENCE_MS = 60_000;

/** Runs `check` until it does not throw. */
export async function eventually(check) {
  for (const deadline = Date.now() + PATIENCE_MS; ; await sleep(50)) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() > deadline) throw error;
    }
  }
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

async function call(method, url, body) {
  const headers = { "Content-Type": "application/json" };
  const response = await fetch(url, { method, headers, body: body && JSON.stringify(body) });
  const { value } = await response.json();
  if (!response.ok) throw new Error(`${value.error}: ${value.message}`);
  return value;
}

/** Starts one of `ENGINES`. */
export async function startSession({ start, capabilities }) {
  const port = await freePort();
  const processes = await start(port);
  const stop = () => processes.forEach((each) => each.kill());
  try {
    const driver = `http://127.0.0.1:${port}`;
    await eventually(() => call("GET", `${driver}/status`));
    const request = { capabilities: { alwaysMatch: capabilities } };
    const session = `${driver}/session/${(await call("POST", `${driver}/session`, request)).sessionId}`;
    return {
      get: (path) => call("GET", `${session}/${path}`),
      post: (path, body = {}) => call("POST", `${session}/${path}`, body),
      end: () => call("DELETE", session).finally(stop),
    };
  } catch (failure) {
    stop();
    throw failure;
  }
}
