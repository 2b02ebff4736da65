"""Why a run failed, and on which of the program's lines."""

import sys
from traceback import format_exception_only, walk_stack, walk_tb
from typing import NamedTuple

FILE = "program.py"

PYTHON_2_NAMES = {"xrange", "raw_input", "unicode", "long", "basestring", "unichr"}
PYTHON_2_ATTRIBUTES = {"has_key", "iteritems", "iterkeys", "itervalues", "maxint", "izip"}


class Failure(NamedTuple):
    cause: str
    line: int | None
    message: str


def current_line() -> int | None:
    frames = walk_stack(sys._getframe())
    return next((line for frame, line in frames if frame.f_code.co_filename == FILE), None)


def innermost_line(error: BaseException) -> int | None:
    frames = walk_tb(error.__traceback__)
    lines = [line for frame, line in frames if frame.f_code.co_filename == FILE]
    return lines[-1] if lines else None


def of_budget(cause: str, line: int | None, budgets: dict[str, int]) -> Failure:
    messages = {
        "time": f"It ran for more than {budgets['seconds']} seconds.",
        "depth": f"Its calls went more than {budgets['depth']} deep.",
        "output": f"It printed more than {budgets['outputLetters']:,} letters.",
        "memory": f"It used more than {budgets['memoryBytes'] // 2**20} MB of memory.",
        "events": "It did more than can be recorded.",
        "input": "It asked for more input than it was given.",
    }
    return Failure(cause, line, messages[cause])


def too_long(budgets: dict[str, int]) -> Failure:
    message = f"The program is longer than {budgets['sourceLetters']:,} letters."
    return Failure("unsupported", None, message)


def python_2(line: int | None, sign: str) -> Failure:
    return Failure("unsupported", line, f"{sign} is Python 2, and only Python 3 runs here.")


def of_syntax(error: SyntaxError) -> Failure:
    if error.msg.startswith("Missing parentheses in call to 'print'"):
        return python_2(error.lineno, "`print` without parentheses")
    return Failure("syntax", error.lineno, f"{type(error).__name__}: {error.msg}")


def of_error(error: BaseException, budgets: dict[str, int], starved_line: int | None) -> Failure:
    line = innermost_line(error)
    match error:
        case RecursionError():
            return of_budget("depth", line, budgets)
        case MemoryError():
            return of_budget("memory", line, budgets)
        case EOFError():
            return of_budget("input", line, budgets)
        case ValueError() | IndexError() | StopIteration() if line and line == starved_line:
            return of_budget("input", line, budgets)
        case ModuleNotFoundError(name=str(name)):
            message = f"It needs the module `{name.partition('.')[0]}`, which is not available here."
            return Failure("unsupported", line, message)
        case NameError(name=name) if name in PYTHON_2_NAMES:
            return python_2(line, f"`{name}`")
        case AttributeError(name=name) if name in PYTHON_2_ATTRIBUTES:
            return python_2(line, f"`{name}`")
    return Failure("exception", line, format_exception_only(error)[-1].strip()[:500])
