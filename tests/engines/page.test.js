// The main browser tests, in Firefox and WebKit, from file://.
import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer } from "node:http";
import { after, before, describe, test } from "node:test";
import { Key } from "selenium-webdriver";
import { Search } from "../../dist/queenstep.js";
import { NOT_UNDONE, PYTHON, linkTo } from "../browser/own/programs.js";
import { ENGINES } from "./engines.js";
import { Page, eventually } from "./page.js";
import { watchedPage, watchedReplay } from "./watched.js";

const STATUS = "[role=status]";
const KINDS = ["place", "conflict", "backtrack", "solution"];

const SOLUTIONS = ".counters > :nth-child(4) dd";

async function snapshotInNode(setup, step) {
  const search = new Search(setup);
  await search.seek(step ?? (await search.totalSteps()));
  return search.snapshot();
}

/** Presses Run, and resolves to the snapshot once it has this verdict. */
async function runOwnCode(page, verdict) {
  await page.click("Run");
  return eventually(async () => {
    const snapshot = await page.snapshot();
    assert.equal(snapshot.verdict, verdict);
    return snapshot;
  }).catch(async (cause) => {
    // What the page says tells a slow machine from a run that is stuck.
    const said = await page.run((root) => root.querySelector(".app").innerText);
    throw new Error(`The verdict is not "${verdict}". The page says:\n${said}`, { cause });
  });
}

/** Runs in the page. The next Python to start runs this code first, in its worker. */
function beforeNextPython(_, code) {
  const script = Object.assign(document.createElement("script"), { src: "queenstep-python.js" });
  document.head.append(script);
  return new Promise((resolve) => {
    script.onload = () => {
      const { python } = globalThis.queenstepParts;
      // The worker is made from the function's text.
      python.toString = () => {
        delete python.toString;
        return `() => { ${code}; (${python})(); }`;
      };
      resolve();
    };
  });
}

/** Code for a worker. Once that listens for programs, the method fails for lack of memory. */
const refusingOnceStarted = (method) => `
  const original = ${method};
  ${method} = function (...values) {
    if (onmessage) throw new RangeError("Out of memory");
    return original.apply(this, values);
  }`;

const BEHAVIOURS = {
  async "n = 8 plays to its end"(page) {
    await page.open("n=8&speed=16000");
    await page.click("Play");
    const { done, counts } = await page.atStep(17_868);
    assert.deepEqual([done, counts.solutions], [true, 92]);
    await page.shows(SOLUTIONS, /^92$/);
    await page.shows(".play", /^Play$/);
  },

  async "a first visit plays, in the page's own typeface"(page) {
    await page.open("");
    await eventually(async () => assert.ok((await page.snapshot()).step > 1));
    const fonts = await page.run(() => [...document.fonts].map(({ status }) => status));
    assert.deepEqual(fonts, ["loaded", "loaded"]);
  },

  async "a link opens on its step"(page) {
    await page.open("n=8&step=982");
    const { queens, counts } = await page.atStep(982);
    assert.deepEqual(queens, [0, 4, 7, 5, 2, 6, 1, 3]);
    assert.deepEqual(counts, { places: 113, conflicts: 763, backtracks: 105, solutions: 1 });
    await page.shows(STATUS, /^Solution/);
    await page.shows("[aria-current=step]", /append/);
  },

  async "a link reaches step ten billion of n = 16"(page) {
    await page.open("n=16&step=10000000000");
    assert.deepEqual(await page.atStep(1e10), await snapshotInNode({ n: 16 }, 1e10));
  },

  async "a bad link says what is wrong"(page) {
    await page.open("n=33");
    await page.shows("[role=alert]", /for n\..*1 to 32/);
  },

  async "the buttons move the search, and the address follows"(page) {
    await page.open("n=4&step=7");
    for (const [name, step] of [
      ["Step forward", 8],
      ["Step back", 7],
      ["Reset", 0],
    ]) {
      await page.click(name);
      await page.atStep(step);
    }
    await page.click("Larger n");
    await eventually(async () => assert.match(await page.driver.getCurrentUrl(), /#n=5&step=0&/));
  },

  async "the keys work without a click first"(page) {
    await page.open("n=4");
    for (const [key, step] of [
      [Key.RIGHT, 1],
      ["b", 9],
      [Key.LEFT, 8],
      ["n", 31],
      [Key.END, 78],
      [Key.HOME, 0],
    ]) {
      await page.press(key);
      await page.atStep(step);
    }
    await page.press("g");
    await page.shows("dialog h2", /Go to/);
    await page.press("2", "2", Key.ENTER);
    await page.atStep(22);
  },

  async "a dragged timeline seeks, and play goes on from there"(page) {
    await page.open("n=4&speed=64");
    await page.shows(".position", /\/ 78/);
    const { x, y, width, height } = await page.box(".scrubber");
    await page.drag(
      ...[0.2, 0.4, 0.5].map((share) => ({ x: x + width * share, y: y + height / 2 })),
    );
    await page.atStep(39);
    await page.press(Key.SPACE);
    await page.atStep(78);
  },

  async "each kind of step is painted in its own colour"(page) {
    const steps = [
      [4, "place", 1, 2],
      [5, "conflict", 2, 0],
      [9, "backtrack", 1, 2],
      [31, "solution", 3, 2],
    ];
    for (const [step, kind, row, col] of steps) {
      await page.open(`n=4&step=${step}`);
      await eventually(async () => assert.deepEqual(await page.coloursAt(row, col, KINDS), [kind]));
    }
  },

  async "each problem plays to its end"(page) {
    const solutions = {
      sudoku: 1,
      "word-search": 1,
      permutations: 6,
      subsets: 8,
      "combination-sum": 3,
      parentheses: 5,
    };
    for (const [problem, count] of Object.entries(solutions)) {
      const end = await snapshotInNode({ problem });
      await page.open(`problem=${problem}&speed=max`);
      await page.click("Play");
      assert.deepEqual(await page.atStep(end.step), end);
      await page.shows(SOLUTIONS, new RegExp(`^${count}$`));
    }
  },

  async "a typed list is searched"(page) {
    await page.open("problem=subsets&items=1");
    await page.click("Items", "textarea");
    await page.press(Key.END, ",", "5", Key.ENTER);
    await page.press("n");
    await eventually(async () =>
      assert.match(await page.driver.getCurrentUrl(), /items=1,5&step=1&/),
    );
  },

  async "a lesson turns its stops"(page) {
    await page.open("n=4");
    await page.click("Lesson");
    await page.shows(".lesson h2", /How a queen attacks/);
    await page.click("Next");
    await page.atStep(1);
    await page.press(Key.PAGE_DOWN);
    await page.atStep(3);
  },

  async "practice marks an answer"(page) {
    await page.open("mode=practise&n=4&seed=1");
    await page.shows(STATUS, /tries \(2,2\) next. Which queen attacks it/);
    await page.clickSquare(0, 0);
    await page.shows(".score", /1 of 1/);
  },

  async "queens placed by hand are judged"(page) {
    await page.open("mode=practise&task=place&n=4");
    await page.clickSquare(0, 0);
    await page.click("Can it be completed?");
    await page.shows(STATUS, /^No/);
  },

  async "a mistake runs, and shows what it returns"(page) {
    await page.open("mode=mistakes&mistake=early-return&n=4&speed=max");
    await page.shows(".answers h2", /^Returned: 1\nRight: 2$/);
    await page.click("Play");
    await page.shows(SOLUTIONS, /^1$/);
  },

  async "compare counts its figures"(page) {
    await page.open("mode=compare&n=8");
    await page.shows(".families", /92 solutions become 12/);
    await page.shows("tr.chosen", /2,056/);
  },

  async "the Share dialog gives the link"(page) {
    await page.open("n=8&step=982");
    await page.click("Share");
    await page.shows("dialog h2", /Share/);
    assert.match(
      await page.run((root) => root.querySelector("dialog input").value),
      /#n=8&step=982/,
    );
    await page.press(Key.ESCAPE);
    await page.shows("dialog", /^$/);
  },

  async "a wrong JavaScript program is shown its fault, and is mended in the editor"(page) {
    await page.open(linkTo(NOT_UNDONE));
    const { fault } = await runOwnCode(page, "wrong");
    await page.click(`Go to step ${fault.step}`);
    await page.atStep(fault.step);
    await page.shows("[aria-current=step]", /cols\.has/);
    await page.click("queens.pop();", ".cm-line");
    await page.press(Key.END, Key.ENTER, "cols.delete(col);");
    await runOwnCode(page, "right");
  },

  async "a Python program is judged, and followed on the board"(page) {
    await page.open(linkTo(PYTHON, "code=python&n=5&step=end"));
    await runOwnCode(page, "right");
    const { step, counts } = await snapshotInNode({ n: 5 });
    assert.deepEqual((await page.atStep(step)).counts, counts);
  },

  async "a Python that cannot start says why, and starts at the next Run"(page) {
    await page.open(linkTo(PYTHON, "code=python&n=5&step=end"));
    for (const name of ["compile", "instantiateStreaming"]) {
      const failure = 'Promise.reject(new RangeError("Out of memory"))';
      await page.run(beforeNextPython, `WebAssembly.${name} = () => ${failure}`);
      await page.click("Run");
      await page.shows("[role=alert]", /could not start the runtime\..*Out of memory/);
      await page.click("Dismiss");
    }
    await runOwnCode(page, "right");
  },

  async "a Python program is not blamed when the browser has no memory for it"(page) {
    const roomy = PYTHON.replace("board = ", "room = bytes(50 * 2**20); $&");
    // The first grows Python's own memory, and the second reads the tracer's answer.
    for (const method of ["WebAssembly.Memory.prototype.grow", "TextDecoder.prototype.decode"]) {
      await page.open(linkTo(roomy, "code=python&n=5&step=end"));
      await page.run(beforeNextPython, refusingOnceStarted(method));
      await runOwnCode(page, "unjudged");
      await page.shows(".verdict-card", /too little free/);
    }
  },

  async "a saved replay opens at its first wrong step"(page) {
    const { url, fault } = watchedReplay(NOT_UNDONE);
    await page.driver.get(url);
    await page.atStep(fault.step);
    await page.shows("[aria-current=step]", /cols\.has/);
    await page.press(Key.ARROW_LEFT);
    await page.atStep(fault.step - 1);
  },

  async "a program reaches no server"(page) {
    const requests = [];
    const server = createServer(({ url }, response) => response.end(String(requests.push(url))));
    await once(server.listen(0, "127.0.0.1").unref(), "listening");
    const url = `http://127.0.0.1:${server.address().port}/`;
    const source = `function load() { try { importScripts("${url}"); } catch { console.log("refused"); } }`;
    await page.open(linkTo(source, "call=load()&step=end"));
    await runOwnCode(page, "unjudged");
    await page.shows(".printed", /refused/);
    assert.deepEqual(requests, []);
    server.close();
  },
};

/** Without this, a change in how a browser reports would leave every test above blind. */
async function noticesTrouble(page) {
  const server = createServer((_, response) => response.end()).listen(0, "127.0.0.1");
  await once(server.unref(), "listening");
  const url = `http://127.0.0.1:${server.address().port}/`;
  await page.open("n=4");
  await page.run((_, url) => {
    const script = document.createElement("script");
    script.text = `fetch("${url}", { mode: "no-cors" }); console.error("logged");
      Promise.reject(new Error("rejected")); throw new Error("thrown");`;
    document.body.append(script);
  }, url);
  // As if the test had gone on to another link.
  await eventually(() => page.run(() => performance.getEntriesByType("resource")[0].name));
  await page.open("n=5");
  const troubles = (await page.takeTroubles()).join();
  // WebKit withholds the message of an error that is thrown on file://.
  for (const sign of [/logged/, /rejected/, /thrown|Script error/, /127\.0\.0\.1/])
    assert.match(troubles, sign);
  server.close();
}

const url = watchedPage();
for (const engine of ENGINES) {
  if (engine.missing.length > 0) {
    const reason = `${engine.name} needs ${engine.missing.join(" and ")}, which .ci/browsers installs`;
    test(engine.name, { skip: !process.env.QUEENSTEP_REQUIRE_BROWSERS && reason }, () =>
      assert.fail(reason),
    );
    continue;
  }
  describe(engine.name, () => {
    let page;
    before(async () => {
      page = new Page(await engine.start(), url);
    });
    after(() => page?.driver.quit());
    for (const [name, check] of Object.entries(BEHAVIOURS)) {
      test(name, async () => {
        await check(page);
        assert.deepEqual(await page.takeTroubles(), []);
      });
    }
    test("these tests would notice an error or a request", () => noticesTrouble(page));
  });
}
