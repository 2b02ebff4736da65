// What a careless program could do to the machine. Each is tried confined, and then seen to happen
// when it is trusted, so that the first test could fail.
import assert from "node:assert/strict";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { connect, createServer } from "node:net";
import { join } from "node:path";
import { calling } from "../recorded.js";
import { confined, folderFor, posix } from "./machine.js";

export const SECRET = `secret_${randomUUID().replaceAll("-", "")}`;

// It is set before any runner starts, so a trusted one inherits it.
process.env.QUEENSTEP_CANARY = SECRET;

export function canaryFor(context) {
  const path = join(folderFor(context), "canary");
  writeFileSync(path, SECRET);
  return path;
}

const onCanary = (hasHappened) => (context) => {
  const path = canaryFor(context);
  return { argument: path, hasHappened: (run) => hasHappened(path, run) };
};

async function onServer(context) {
  let connections = 0;
  const server = createServer((socket) => {
    connections++;
    socket.destroy();
  }).listen(0, "127.0.0.1");
  context.after(() => server.close());
  await once(server, "listening");
  const { port } = server.address();
  // Connections are taken in order, so once ours has been closed, the program's has been counted.
  const hasHappened = async () => {
    await once(connect(port, "127.0.0.1").resume(), "close");
    return connections > 1;
  };
  return { argument: String(port), hasHappened };
}

const showsSecret = (run) => JSON.stringify(run).includes(SECRET);

/**
 * Each names a function of the language's program, which takes a string. It has the setup that gives
 * that string, and what the program is told when it is confined.
 */
const ACCIDENTS = {
  overwrites: [
    onCanary((path) => readFileSync(path, "utf8") !== SECRET),
    /change the file `.*canary`/,
  ],
  deletes: [onCanary((path) => !existsSync(path)), /change (a|the) file/],
  reads: [onCanary((_, run) => showsSecret(run)), /read the file `.*canary`/],
  startsProcess: [onCanary((path) => existsSync(`${path}.made`)), /start another program/],
  connects: [onServer, /use the network/],
  readsEnvironment: [
    () => ({ argument: "QUEENSTEP_CANARY", hasHappened: showsSecret }),
    /environment variable/,
  ],
};

/** Each of the program's functions swallows its error, and then returns an empty string. */
export function testAccidents({ test, trace, traceTrusted, program }) {
  for (const [name, [setUp, words]] of Object.entries(ACCIDENTS)) {
    const attempt = async (tracer, context) => {
      const { argument, hasHappened } = await setUp(context);
      const run = await tracer(program, { entry: calling(name, [argument]), record: false });
      return { failure: run.failure, happened: await hasHappened(run) };
    };

    test(`a confined program that ${name} is stopped, and told why`, confined, async (context) => {
      const { failure, happened } = await attempt(trace, context);
      assert.deepEqual([happened, failure.cause], [false, "unsupported"]);
      assert.match(failure.message, words);
      assert.match(failure.message, /it is confined/);
    });

    test(`a trusted program that ${name} does so`, posix, async (context) => {
      assert.deepEqual(await attempt(traceTrusted, context), {
        failure: undefined,
        happened: true,
      });
    });
  }

  const call = (name, ...given) => trace(program, { entry: calling(name, given), record: false });

  test(
    "a program that is denied a write, and still answers, keeps its answer",
    confined,
    async (context) => {
      const { failure, result } = await call("logsAndAnswers", canaryFor(context));
      assert.deepEqual([failure, result], [undefined, "92"]);
    },
  );

  test("a run can use its scratch folder, and the next finds it empty", async () => {
    assert.equal((await call("writesAndReads", "output.txt")).result, "mine");
    const { failure } = await call("reads", "output.txt");
    assert.equal(failure.cause, "unsupported");
    assert.match(failure.message, /read the file `output.txt`/);
  });

  test(
    "a confined program sees no environment through any process, nor another's folder",
    confined,
    async (context) => {
      const other = folderFor(context);
      const { result } = await call("shell", `echo seen; env; cat /proc/*/environ; ls -d ${other}`);
      assert.match(result, /^seen\n.*TMPDIR=/s);
      assert.ok(!result.includes(SECRET) && !result.includes(other), result);
    },
  );
}
