"""Makes the library suit programs that were written for LeetCode or for a terminal."""

import argparse
import asyncio
import builtins
import fileinput
import os
import sys
import threading
import time
import warnings
from importlib import import_module
from typing import Any, NoReturn

# LeetCode imports these, and everything in the first list. An earlier name wins.
OPEN_MODULES = "collections typing itertools functools math heapq bisect copy string random".split()
MODULES = [*OPEN_MODULES, "operator", "re", "sys", "json"]
# Importing these in a run would take longer than most programs do.
COMMON_MODULES = "dataclasses datetime pprint queue timeit".split()


def furnish() -> None:
    add_leetcode_names()
    for name in COMMON_MODULES:
        import_module(name)
    warnings.simplefilter("ignore")
    time.sleep = lambda seconds: None
    os.system = lambda command: 0
    os._exit = sys.exit
    asyncio.run = refuse_asyncio
    run_threads_in_turn()
    offer_input_to_libraries()


def refuse_asyncio(*args: Any, **options: Any) -> NoReturn:
    """Its loop is JavaScript's, which does not turn while a program runs."""
    raise ModuleNotFoundError(name="asyncio")


def add_leetcode_names() -> None:
    """As builtins, they are not among the program's variables, and its own names hide them."""
    names = {name: import_module(name) for name in MODULES}
    for module in OPEN_MODULES:
        imported: dict[str, Any] = {}
        exec(f"from {module} import *", imported)
        names = imported | names
    for name, value in names.items():
        if not name.startswith("_"):
            vars(builtins).setdefault(name, value)


def run_threads_in_turn() -> None:
    """There are no threads here. Programs mostly start one to get a deeper stack."""
    threading.stack_size = lambda size=0: 0
    threading.Thread.start = lambda thread: thread.run()
    threading.Thread.join = lambda thread, timeout=None: None


def offer_input_to_libraries() -> None:
    """The size is given both as input and as a bare argument, which these two would trip over."""
    open_files = fileinput.FileInput.__init__
    parse_args = argparse.ArgumentParser.parse_args

    def open_stdin(self: Any, files: Any = None, *args: Any, **options: Any) -> None:
        open_files(self, files or "-", *args, **options)

    def parse_size(self: Any, args: Any = None, namespace: Any = None) -> Any:
        if args is None and all(action.option_strings for action in self._actions):
            flags = [action.option_strings[0] for action in self._actions if action.type is int]
            args = [flags[0], *sys.argv[1:]] if flags and sys.argv[1:] else []
        return parse_args(self, args, namespace)

    fileinput.FileInput.__init__ = open_stdin
    argparse.ArgumentParser.parse_args = parse_size
