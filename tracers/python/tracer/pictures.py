"""A value as it was written to the tape, and how to tell quickly whether it has changed since."""

from dataclasses import dataclass
from itertools import islice
from operator import itemgetter
from typing import Any

from .shapes import contents_of


@dataclass(slots=True)
class Picture:
    index: int
    # This equals the value until the value changes. Comparing them runs at the speed of C.
    likeness: object
    # How many values it is made of.
    parts: int = 1
    is_whole: bool = True
    members: Members | None = None


@dataclass(slots=True)
class Members:
    """The pictures of what a container holds."""

    indexes: list[int]
    likenesses: list[Any]
    parts: int = 1
    are_whole: bool = True

    def add(self, picture: Picture) -> None:
        self.indexes.append(picture.index)
        self.likenesses.append(picture.likeness)
        self.parts += picture.parts
        self.are_whole &= picture.is_whole

    def copy(self) -> Members:
        return Members(self.indexes[:], self.likenesses[:], self.parts, self.are_whole)

    def lead(self, values: list[object]) -> bool:
        """Whether these are the first of `values`, unchanged."""
        return is_like(self.likenesses, values[: len(self.likenesses)])

    def in_order(self) -> list[int]:
        """Equal sets must be written alike."""
        try:
            pairs = sorted(zip(self.likenesses, self.indexes), key=itemgetter(0))
        except TypeError:
            return sorted(self.indexes)
        return [index for _, index in pairs]


class Likeness:
    """The likeness of a value that has no plain copy: a map, an object or one cut short."""

    def __init__(self, kind: int, length: int, members: list[object]) -> None:
        self.kind, self.length, self.members = kind, length, members

    def __eq__(self, value: object) -> bool:
        contents = contents_of(value)
        if contents is None or contents[:2] != (self.kind, self.length):
            return False
        return self.members == list(islice(contents.members, len(self.members)))


class Identity:
    """The likeness of a value that is not looked into."""

    def __init__(self, value: object) -> None:
        self.value = value

    def __eq__(self, value: object) -> bool:
        return value is self.value


def is_like(likeness: object, value: object) -> bool:
    try:
        return likeness == value
    except Exception:
        return False  # The program's own __eq__ did not expect a likeness.
