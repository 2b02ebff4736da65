"""What both Python tracers do with a job: run its listing, and print what they saw as JSON."""

import ast
import json
import sys


def statements(tree):
    """Maps each line to the innermost statement that holds it."""
    found = {}
    for node in ast.walk(tree):  # Outer nodes come first, so the innermost wins.
        if isinstance(node, ast.stmt):
            found.update(dict.fromkeys(range(node.lineno, node.end_lineno + 1), node))
    return found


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
