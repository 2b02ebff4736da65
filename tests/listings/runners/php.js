export const probe = ["php", "--version"];

// A warning then lands among the answers, which stop being JSON.
const OPTIONS = ["-d", "display_errors=1", "-d", "error_reporting=-1"];

export function execute(jobs, { write, run }) {
  const outputs = jobs.map(({ text, entry, calls }) => {
    const driver = `$solution = new Solution();
      foreach ([${calls}] as $n) echo json_encode($solution->${entry}($n)), "\\n";`;
    return run("php", [...OPTIONS, write("main.php", text + driver)]);
  });
  return outputs.join("");
}
