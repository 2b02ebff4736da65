"""Writes Python's values to the tape, and tells quickly whether one has changed since."""

from collections import deque
from collections.abc import Iterable
from array import array
from enum import Enum
from itertools import chain, islice
from numbers import Number
from sys import maxsize
from types import ModuleType
from typing import Any, NamedTuple

from .tape import Tape

NOTHING, BOOLEAN, WHOLE, STRING, OTHER, LIST, TUPLE, SET, MAP = range(9)

# Where a variable is cut short.
MOST_MEMBERS = 200
MOST_PARTS = 10_000
MOST_LEVELS = 8
MOST_LETTERS = 1_000
# How many containers' pictures are remembered.
MOST_REMEMBERED = 10_000

ATOMS = frozenset({int, bool, str, float, type(None)})
KINDS: dict[Any, int] = {
    (list, deque, bytearray, array): LIST,
    tuple: TUPLE,
    (set, frozenset): SET,
    dict: MAP,
}


class Picture(NamedTuple):
    index: int
    # This equals the value until the value changes. Comparing them runs at the speed of C.
    likeness: object
    parts: int
    is_whole: bool


class Likeness:
    """The likeness of a value that has no plain copy: a map, an object or one that was cut short."""

    def __init__(self, kind: int | None, length: int, members: list[object]) -> None:
        self.kind, self.length, self.members = kind, length, members

    def __eq__(self, value: object) -> bool:
        if kind_of(value) != self.kind:
            return False
        length, members = contents(value, self.kind)
        return length == self.length and self.members == list(islice(members, len(self.members)))


class Identity:
    """The likeness of a value that is not looked into."""

    def __init__(self, value: object) -> None:
        self.value = value

    def __eq__(self, value: object) -> bool:
        return value is self.value


def is_data(value: object) -> bool:
    """Functions, classes and modules are not variables."""
    return not callable(value) and not isinstance(value, ModuleType)


def kind_of(value: object) -> int | None:
    """Which container a value is shown as, if any."""
    for types, kind in KINDS.items():
        if isinstance(value, types):
            return kind
    is_learners = type(value).__module__ in ("__main__", "program")
    return MAP if is_learners and not isinstance(value, (Enum, Number, str)) else None


def fields_of(value: object) -> dict[str, object]:
    slots = getattr(type(value), "__slots__", ())
    if slots:
        return {name: getattr(value, name) for name in slots if hasattr(value, name)}
    return getattr(value, "__dict__", {})


def contents(value: Any, kind: int | None) -> tuple[int, Iterable[object]]:
    """A container's length and members. A map's members are its keys and values in turn."""
    if kind != MAP:
        return len(value), value
    entries = value if isinstance(value, dict) else fields_of(value)
    return len(entries), chain.from_iterable(entries.items())


def is_unchanged(picture: Picture, value: object) -> bool:
    try:
        return picture.likeness == value
    except Exception:
        return False  # The program's own __eq__ did not expect a likeness.


class Encoder:
    def __init__(self, tape: Tape, is_whole: bool = False) -> None:
        self.tape = tape
        self.most_members = maxsize if is_whole else MOST_MEMBERS
        self.most_parts = maxsize if is_whole else MOST_PARTS
        self.most_letters = maxsize if is_whole else MOST_LETTERS
        self.most_levels = 400 if is_whole else MOST_LEVELS
        self.atoms: dict[type, dict[object, Picture]] = {kind: {} for kind in ATOMS}
        # By id. The container is held too, so that no other can take its id.
        self.containers: dict[int, tuple[Picture, object]] = {}

    def picture(self, value: object, room: int = 0, path: tuple[int, ...] = ()) -> Picture:
        """`room` is how many parts it may have, and `path` has the ids of what holds it."""
        atoms = self.atoms.get(type(value))
        if atoms is not None:
            return atoms.get(value) or self.new_atom(value, atoms)
        known = self.containers.get(id(value))
        if known and is_unchanged(known[0], value):
            return known[0]
        kind = kind_of(value)
        if kind is None:
            return Picture(self.atom_index(value), Identity(value), 1, True)
        if id(value) in path:
            return Picture(self.tape.value(OTHER, self.tape.text("...")), Identity(value), 1, False)
        picture = self.new_container(value, kind, room or self.most_parts, (*path, id(value)))
        if picture.is_whole:
            if len(self.containers) > MOST_REMEMBERED:
                self.containers.clear()
            self.containers[id(value)] = (picture, value)
        return picture

    def new_atom(self, value: object, atoms: dict[object, Picture]) -> Picture:
        picture = Picture(self.atom_index(value), value, 1, True)
        is_large = value.__sizeof__() > MOST_LETTERS
        if not is_large:
            if len(atoms) > MOST_REMEMBERED:
                atoms.clear()
            atoms[value] = picture
        return picture

    def atom_index(self, value: object) -> int:
        tape = self.tape
        if value is None:
            return tape.value(NOTHING, tape.text("None"))
        if isinstance(value, bool):
            return tape.value(BOOLEAN, value)
        if isinstance(value, int) and -(2**31) <= value < 2**31:
            return tape.value(WHOLE, value)
        if isinstance(value, str):
            is_long = len(value) > self.most_letters
            text = f"{value[: self.most_letters]}..." if is_long else str.__str__(value)
            return tape.value(STRING, tape.text(text))
        return tape.value(OTHER, tape.text(describe(value)))

    def new_container(self, value: Any, kind: int, room: int, path: tuple[int, ...]) -> Picture:
        length, members = contents(value, kind)
        width = 2 if kind == MAP else 1
        most = min(length, self.most_members) if len(path) <= self.most_levels else 0
        pictures: list[Picture] = []
        parts = 1
        for member in list(islice(members, most * width)):
            if parts >= room and len(pictures) % width == 0:
                break
            pictures.append(self.picture(member, max(room - parts, 1), path))
            parts += pictures[-1].parts

        has_all = len(pictures) == length * width
        likenesses = [each.likeness for each in pictures]
        likeness: object
        if has_all and type(value) in (list, tuple):
            likeness = type(value)(likenesses)
        elif has_all and kind == SET:
            likeness = frozenset(value)
        else:
            likeness = Likeness(kind, length, likenesses)
        indexes = [each.index for each in (in_order(pictures) if kind == SET else pictures)]
        index = self.tape.value(kind, length, len(indexes), *indexes)
        return Picture(index, likeness, parts, has_all and all(each.is_whole for each in pictures))


def in_order(members: list[Picture]) -> list[Picture]:
    """Equal sets must be written alike."""
    try:
        return sorted(members, key=lambda member: member.likeness)
    except TypeError:
        return sorted(members, key=lambda member: member.index)


def describe(value: object) -> str:
    """A short text, for which none of the program's code is run."""
    if isinstance(value, int) and value.bit_length() > 256:
        return f"<a number of {value.bit_length()} bits>"
    if isinstance(value, Enum):
        return f"{type(value).__name__}.{value.name}"
    if isinstance(value, (Number, range, bytes, slice)):
        return repr(value)[:80]
    return f"<{type(value).__name__}>"
