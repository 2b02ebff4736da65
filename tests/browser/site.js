// Pages that host a player: a folder of the test's own, opened from disk or served on loopback.
import { once } from "node:events";
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { Player, test as base } from "./player.js";

/** The first code sample under a heading of docs/embed/embedding.md. */
export function sample(heading) {
  const [, section] = readFileSync("docs/embed/embedding.md", "utf8").split(`# ${heading}\n`);
  return section.match(/```\w+\n(.*?)```/s)[1];
}

export function hostPage(body) {
  return `<!doctype html><html lang="en"><meta charset="utf-8"><title>Host</title><body>${body}`;
}

export const playerTag = (attributes = "") => `<queenstep-player ${attributes}></queenstep-player>`;

/** Opens a page from disk that holds `body` and the element's script. Resolves to its players. */
export async function openHost(page, site, body) {
  site.copy("dist/element.js", "element.js");
  await page.goto(site.write("host.html", hostPage(`${body}<script src="element.js"></script>`)));
  const elements = await page.locator("queenstep-player").all();
  return elements.map((element) => new Player(page, element));
}

/** Whether the player's step changes during ten frames. */
export function moves({ element }) {
  return element.evaluate(async (player) => {
    const { step } = player.snapshot();
    for (let frame = 0; frame < 10; frame++) await new Promise(requestAnimationFrame);
    return player.snapshot().step !== step;
  });
}

class Site {
  folder = mkdtempSync(join(tmpdir(), "queenstep-"));
  /** The paths that were asked for. */
  requests = [];
  #server;

  /** Returns the file's `file:` address. */
  write(name, content) {
    const file = join(this.folder, name);
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, content);
    return pathToFileURL(file).href;
  }

  copy(from, name) {
    cpSync(from, join(this.folder, name), { recursive: true });
  }

  /** Resolves to the folder's address. */
  async serve(headers = {}) {
    this.#server = createServer(async ({ url }, response) => {
      if (url === "/favicon.ico") return response.writeHead(204).end();
      this.requests.push(url);
      const body = await readFile(join(this.folder, url)).catch(() => undefined);
      const type = url.endsWith(".js") ? "text/javascript" : "text/html";
      response.writeHead(body ? 200 : 404, { "Content-Type": type, ...headers }).end(body);
    }).listen(0, "127.0.0.1");
    await once(this.#server, "listening");
    return `http://127.0.0.1:${this.#server.address().port}/`;
  }

  remove() {
    this.#server?.close().closeAllConnections();
    rmSync(this.folder, { recursive: true, force: true });
  }
}

export const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright requires the pattern.
  site: async ({}, use) => {
    const site = new Site();
    await use(site);
    site.remove();
  },
});
