export const probe = ["scalac", "-version"];

export function execute(jobs, { write, run }) {
  const loops = jobs.map(
    ({ entry, calls }, index) => `for (n <- List(${calls})) show(job${index}.Solution.${entry}(n))`,
  );
  const driver = `object Main {
    def show(boards: List[List[String]]): Unit =
      println(boards.map(_.mkString("[\\"", "\\",\\"", "\\"]")).mkString("[", ",", "]"))
    def main(args: Array[String]): Unit = { ${loops.join("; ")} }
  }`;
  const files = jobs.map(({ text }, i) => write(`job${i}.scala`, `package job${i}\n${text}`));
  run("scalac", ["-deprecation", "-Werror", write("Main.scala", driver), ...files]);
  return run("scala", ["-classpath", ".", "Main"]);
}
