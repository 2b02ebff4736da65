export const probe = ["go", "version"];

export function execute(jobs, { write, run }) {
  write("go.mod", "module proof\n\ngo 1.22\n");
  const outputs = jobs.map(({ text, entry, calls }, index) => {
    const driver = `package main
      import ("encoding/json"; "os")
      func main() {
        for _, n := range []int{${calls}} { json.NewEncoder(os.Stdout).Encode(${entry}(n)) }
      }`;
    const files = [write(`job${index}/listing.go`, text), write(`job${index}/main.go`, driver)];
    return run("go", ["run", ...files]);
  });
  return outputs.join("");
}
