// Your code: what a program cannot do to the page that runs it.
import { FULL } from "../full.js";
import { expect } from "../player.js";
import { Coder, test } from "./coder.js";
import { RIGHT } from "./programs.js";

/** A program that prints how each attempt went, when it is called as `attempt()`. */
const attempting = (attempts) => `function attempt() {
  for (const action of [${attempts.map((code) => `() => ${code}`).join()}]) {
    try { Promise.resolve(action()).catch(() => {}); console.log("done"); }
    catch { console.log("refused"); }
  }
}`;
const ATTEMPT = "call=attempt()&step=end";

// The console rightly reports each request that is blocked.
test("a program reaches no server", async ({ page, site }) => {
  const coder = new Coder(page);
  const url = await site.serve();
  await coder.openCode(
    attempting([
      `fetch("${url}fetch", { mode: "no-cors" })`,
      `importScripts("${url}script.js")`,
      `eval('import("${url}module.js")')`,
      `new EventSource("${url}events")`,
      `new WebSocket("${url.replace("http", "ws")}socket")`,
      `{ const xhr = new XMLHttpRequest(); xhr.open("GET", "${url}xhr", false); xhr.send(); }`,
    ]),
    ATTEMPT,
  );
  await coder.run("unjudged");
  await expect(coder.printed).toHaveText(/^((done|refused)\s*){6}$/);
  // The page's own request comes later, and shows that the server was listening.
  await page.evaluate((url) => fetch(`${url}page`, { mode: "no-cors" }), url);
  expect(site.requests).toEqual(["/page"]);
});

test("a program reaches neither the page nor its storage", async ({ coder, page, site }) => {
  site.copy("dist", ".");
  await page.goto(`${await site.serve()}queenstep.html#mode=own&code=javascript&${ATTEMPT}`);
  await coder.paste(
    attempting([
      "document.title",
      "parent.document",
      "localStorage.length",
      'indexedDB.open("queenstep")',
      "caches.keys()",
    ]),
  );
  await coder.run("unjudged");
  await coder.toEnd();
  await expect(coder.printed).toHaveText(/^(refused\s*){5}$/);
});

test("a runtime's text is not kept once its worker has started", async ({ page }) => {
  const coder = new Coder(page);
  await coder.openCode(RIGHT);
  const started = page.waitForEvent("worker");
  await coder.run("right");
  const [frame] = page.mainFrame().childFrames();
  const again = frame.evaluate((url) => void new Worker(url), (await started).url());
  await expect(again).rejects.toThrow(/Script at 'blob:.*' cannot be accessed/);
});

test("a program's text stays text", async ({ coder }) => {
  const markup = "<img src=x onerror=alert(1)>";
  const source = `function shout(text) { console.log(text); throw new Error(text); } // ${markup}`;
  await coder.openCode(source, `call=${encodeURIComponent(`shout("${markup}")`)}&step=end`);
  await coder.button("Run").click();
  await expect(coder.card).toContainText(markup);
  await expect(coder.printed).toHaveText(markup);
  await expect(coder.element.locator("img:not(.cm-widgetBuffer)")).toHaveCount(0);
});

const inRow2 = (code) => RIGHT.replace("if (row === n)", `if (row === 2) { ${code} }\n$&`);
const RUNAWAYS = {
  loop: inRow2("for (;;);"),
  recursion: inRow2("place(row);"),
  output: inRow2('for (;;) console.log("a line of output");'),
  memory: inRow2("for (const all = []; ; ) all.push(new Array(1e6).fill(0.5));"),
};

for (const [name, source] of Object.entries(RUNAWAYS)) {
  test(`endless ${name} is stopped, and what ran is shown`, FULL, async ({ coder }) => {
    test.slow();
    await coder.openCode(source);
    expect((await coder.run("wrong")).fault.kind).toBe("endless");
    expect((await coder.toEnd()).counts.places).toBeGreaterThanOrEqual(2);
    await coder.paste(RIGHT);
    await coder.run("right");
  });
}

test("the page answers while a program runs, and can cancel it", FULL, async ({ coder }) => {
  // The limit on work would end a plain loop in a moment. It does not count a regular expression's.
  await coder.openCode(inRow2('/(a+)+b/.test("a".repeat(64));'));
  await coder.button("Run").click();
  await coder.press("t", "t");
  await coder.expectTheme("dark");
  await coder.button("Cancel").click();
  await expect(coder.status).toContainText("press Run");
  await coder.paste(RIGHT);
  await coder.run("right");
});
