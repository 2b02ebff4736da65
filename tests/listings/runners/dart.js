export const probe = ["dart", "--version"];

export function execute(jobs, { write, run }) {
  const imports = jobs.map(({ text }, i) => `import '${write(`job${i}.dart`, text)}' as job${i};`);
  const blocks = jobs.map(
    ({ entry, calls }, index) => `{
      final solution = job${index}.Solution();
      for (final n in [${calls}]) print(jsonEncode(solution.${entry}(n)));
    }`,
  );
  const driver = `import 'dart:convert'; ${imports.join("\n")} void main() { ${blocks.join("\n")} }`;
  return run("dart", [write("main.dart", driver)]);
}
