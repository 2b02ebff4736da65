export const probe = ["python3", "--version"];

const DRIVER = `
import json, sys

for job in json.load(sys.stdin):
    scope = {}
    exec(job["text"], scope)
    entry = getattr(scope["Solution"](), job["entry"])
    for args in job["calls"]:
        answer = entry(*args)
        print(json.dumps(args[0] if job.get("answersInPlace") else answer))
`;

export function execute(jobs, { write, run }) {
  return run("python3", [write("main.py", DRIVER)], JSON.stringify(jobs));
}
