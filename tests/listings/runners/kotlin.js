export const probe = ["kotlinc", "-help"];

export function execute(jobs, { write, run }) {
  const loops = jobs.map(
    ({ entry, calls }, index) =>
      `with(job${index}.Solution()) { for (n in listOf(${calls})) show(${entry}(n)) }`,
  );
  const driver = `
    fun show(boards: List<List<String>>) = println(boards.map { it.map { row -> "\\"$row\\"" } })
    fun main() { ${loops.join("\n")} }`;
  const files = jobs.map(({ text }, i) => write(`job${i}.kt`, `package job${i}\n${text}`));
  run("kotlinc", [
    "-Werror",
    "-include-runtime",
    "-d",
    "main.jar",
    write("Main.kt", driver),
    ...files,
  ]);
  return run("java", ["-jar", "main.jar"]);
}
