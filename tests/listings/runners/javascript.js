export const probe = [process.execPath, "--version"];

export function execute(jobs, { write, run }) {
  const blocks = jobs.map(
    ({ text, entry, calls, answersInPlace }) => `{
      ${text}
      for (const args of ${JSON.stringify(calls)}) {
        const answer = ${entry}(...args);
        console.log(JSON.stringify(${answersInPlace ? "args[0]" : "answer"}));
      }
    }`,
  );
  return run(process.execPath, [write("main.mjs", blocks.join("\n"))]);
}
