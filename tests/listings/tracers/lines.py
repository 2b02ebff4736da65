"""Reports every watched line that a listing runs. Reads a job and prints the visits, as JSON."""

import ast

from job import run, serve, statements


def trace(job, args):
    tree = ast.parse(job["text"])
    statement_at = statements(tree)
    visits = []

    def visit(node, held):
        if node.lineno in job["watched"]:
            last = node.lineno if hasattr(node, "body") else node.end_lineno
            visits.append({"line": node.lineno, "last": last, "held": held})

    def on_call(frame, event, arg):
        if frame.f_code.co_filename != "listing" or frame.f_code.co_name.startswith("<"):
            return None
        visit(statement_at[frame.f_code.co_firstlineno], False)
        previous = None

        def on_line(frame, event, arg):
            nonlocal previous
            node = statement_at[frame.f_lineno]
            if event == "line" and node is not previous:
                if node in getattr(previous, "body", []):
                    visit(previous, True)
                visit(node, False)
                previous = node
            return on_line

        return on_line

    run(tree, job, args, on_call)
    return visits


if __name__ == "__main__":
    serve(trace)
