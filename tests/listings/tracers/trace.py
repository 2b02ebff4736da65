"""Runs a listing under sys.settrace. Reads a job and prints its visits, as JSON."""

import ast
import sys
from functools import cache

from job import run, serve, statements


def trace(job, args):
    tree = ast.parse(job["text"])
    statement_at = statements(tree)
    watches = {int(line): watch for line, watch in job["watches"].items()}
    visits = []
    compiled = cache(lambda name: compile(name, "watch", "eval"))

    def is_test(line):
        return watches[line].get("isTest")

    def value_of(expression, frame):
        caller = frame
        while caller.f_code.co_name != job["entry"]:
            caller = caller.f_back
        return eval(compiled(expression), {**caller.f_locals, **frame.f_locals})

    def visit(line, frame):
        values = {name: value_of(name, frame) for name in watches[line]["variables"]}
        visits.append({"line": line, **values})

    def on_call(frame, event, arg):
        if frame.f_code.co_filename != "listing" or frame.f_code.co_name.startswith("<"):
            return None
        previous = None

        def on_line(frame, event, arg):
            nonlocal previous
            line = statement_at[frame.f_lineno].lineno
            if event == "line" and line != previous:
                # A test counts only when it holds, which is when its body runs next.
                if previous in watches and is_test(previous) and line == previous + 1:
                    visit(previous, frame)
                if line in watches and not is_test(line):
                    if not value_of(watches[line].get("unless", "False"), frame):
                        visit(line, frame)
                previous = line
            return on_line

        return on_line

    run(tree, job, args, on_call)
    return visits


if __name__ == "__main__":
    serve(trace)
