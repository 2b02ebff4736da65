"""What both Python tracers do with a job: run its listing, and print what they saw as JSON."""

import json
import sys


def run(tree, job, args, on_call):
    scope = {}
    exec(compile(tree, "listing", "exec"), scope)
    entry = getattr(scope["Solution"](), job["entry"])
    sys.settrace(on_call)
    entry(*args)
    sys.settrace(None)


def serve(trace):
    job = json.load(sys.stdin)
    print(json.dumps([trace(job, args) for args in job["calls"]]))
