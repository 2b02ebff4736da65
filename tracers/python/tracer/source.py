"""Parses a program as it was pasted. No line moves."""

import ast
import re

from .failures import FILE

# What copying from a web page leaves behind.
WEB_SPACES = str.maketrans("\u00a0\u2002\u2003\u2007\u2009\u202f", " " * 6, "\u200b\ufeff")


def parse(source: str) -> ast.Module:
    source = re.sub(r"\r\n?", "\n", source.removeprefix("\ufeff"))
    try:
        return ast.parse(source, FILE)
    except SyntaxError:
        # Mending could change a string, so a program that parses is left alone.
        return ast.parse(unindent(source.translate(WEB_SPACES)), FILE)


def unindent(source: str) -> str:
    """Unlike textwrap.dedent, this is not put off by a comment at the margin."""
    first = re.search(r"^([ \t]*)[^#\s]", source, re.MULTILINE)
    margin = first[1] if first else ""
    return "\n".join(line.removeprefix(margin) for line in source.split("\n"))
