export const probe = ["swiftc", "--version"];

/** The toolchain is gigabytes, so it is never required. style.test.js parses these listings. */
export const optional = true;

export function execute(jobs, { write, run }) {
  const blocks = jobs.map(
    ({ text, entry, calls }, index) => `
      enum Job${index} {\n${text}}
      let solution${index} = Job${index}.Solution()
      for n in [${calls}] { print(solution${index}.${entry}(n)) }`,
  );
  run("swiftc", ["-warnings-as-errors", "-o", "main", write("main.swift", blocks.join("\n"))]);
  return run("./main");
}
