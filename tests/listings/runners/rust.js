export const probe = ["rustc", "--version"];

export function execute(jobs, { write, run }) {
  const modules = jobs.map(({ text }, index) => `mod job${index} {\n${text}}`);
  const loops = jobs.map(
    ({ calls }, index) =>
      `for n in [${calls}] { println!("{:?}", job${index}::Solution::solve_n_queens(n)); }`,
  );
  write("main.rs", `${modules.join("\n")}\nfn main() { ${loops.join("\n")} }`);
  run("rustc", ["--edition=2021", "-Dwarnings", "main.rs"]);
  return run("./main");
}
