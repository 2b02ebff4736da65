"""What a value is shown as. None of the program's own methods is called to find out."""

from array import array
from collections import deque
from collections.abc import Iterable
from enum import Enum
from itertools import chain
from numbers import Number
from types import ModuleType
from typing import Any, NamedTuple

NOTHING, BOOLEAN, WHOLE, STRING, OTHER, LIST, TUPLE, SET, MAP = range(9)

KINDS: dict[Any, int] = {
    list: LIST,
    tuple: TUPLE,
    set: SET,
    dict: MAP,
    frozenset: SET,
    deque: LIST,
    bytearray: LIST,
    array: LIST,
}


class Contents(NamedTuple):
    kind: int
    length: int
    # A map's are its keys and values in turn.
    members: Iterable[object]


def is_data(value: object) -> bool:
    """Functions, classes and modules are not variables."""
    return not callable(value) and not isinstance(value, ModuleType)


def contents_of(value: Any) -> Contents | None:
    """What a container holds. An object of one of the program's classes is a map of its fields."""
    for base, kind in KINDS.items():
        if isinstance(value, base):
            members = (
                chain.from_iterable(dict.items(value)) if kind == MAP else base.__iter__(value)
            )
            return Contents(kind, base.__len__(value), members)
    is_learners = type(value).__module__ in ("__main__", "program")
    if is_learners and not isinstance(value, (Enum, int, float, str)):
        return contents_of(fields_of(value))
    return None


def fields_of(value: object) -> dict[str, object]:
    slots = getattr(type(value), "__slots__", ())
    if slots:
        return {name: getattr(value, name) for name in slots if hasattr(value, name)}
    return getattr(value, "__dict__", {})


def describe(value: object) -> str:
    """A short text, for which none of the program's code is run."""
    if isinstance(value, int) and value.bit_length() > 256:
        return f"<a number of {value.bit_length()} bits>"
    if isinstance(value, Enum):
        return f"{type(value).__name__}.{value.name}"
    if isinstance(value, bytes):
        value = value[:80]
    if isinstance(value, (Number, range, bytes)):
        return repr(value)[:80]
    return f"<{type(value).__name__}>"
