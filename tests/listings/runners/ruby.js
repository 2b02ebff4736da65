export const probe = ["ruby", "--version"];

export function execute(jobs, { write, run }) {
  const outputs = jobs.map(({ text, calls }) => {
    const driver = `require "json"\n[${calls}].each { |n| puts solve_n_queens(n).to_json }`;
    return run("ruby", [write("main.rb", text + driver)]);
  });
  return outputs.join("");
}
