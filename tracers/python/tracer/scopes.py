"""The variables of each frame, and which of them have changed."""

from collections.abc import Iterator, Mapping
from inspect import CO_OPTIMIZED, CO_VARARGS, CO_VARKEYWORDS
from types import CodeType, FrameType

from .probes import Statement
from .tape import SET, Tape, pack
from .values import ATOMS, Encoder, Picture, fields_of, is_data, is_unchanged


class Function:
    """What is known of one of the program's functions before it runs."""

    def __init__(self, code: CodeType, parent: "Function | None", tape: Tape) -> None:
        self.code = code
        self.parent = parent
        self.line = code.co_firstlineno
        self.is_lambda = code.co_name == "<lambda>"
        self.name = tape.text("(anonymous)" if self.is_lambda else code.co_name)
        count = code.co_argcount + code.co_kwonlyargcount
        count += bool(code.co_flags & CO_VARARGS) + bool(code.co_flags & CO_VARKEYWORDS)
        self.parameters = code.co_varnames[:count]
        self.is_method = self.parameters[:1] == ("self",)
        self.parameters = self.parameters[self.is_method :]
        self.locals = dict.fromkeys(code.co_varnames + code.co_cellvars)
        self.borrowed = code.co_freevars


def functions_in(
    code: CodeType, parent: Function | None, tape: Tape
) -> Iterator[tuple[CodeType, Function]]:
    """The functions that are frames. The recorder itself causes calls of __eq__, so that is none."""
    for inner in code.co_consts:
        if not isinstance(inner, CodeType):
            continue
        is_hidden = inner.co_name in ("<genexpr>", "__eq__", "__annotate__")
        if inner.co_flags & CO_OPTIMIZED and not is_hidden:
            function = Function(inner, parent, tape)
            yield inner, function
            yield from functions_in(inner, function, tape)
        elif inner.co_name != "__eq__":
            yield from functions_in(inner, parent, tape)


class Scope:
    """The variables of a frame, or of the top level, as the tape last had them."""

    def __init__(self, depth: int, variables: Mapping[str, object], encoder: Encoder) -> None:
        self.depth = depth
        self.variables = variables
        self.encoder = encoder
        self.shown: dict[str, int] = {}
        # The variables that can change without being assigned.
        self.objects: dict[str, tuple[object, Picture]] = {}
        self.function: Function | None = None
        self.frame: FrameType | None = None
        # The frames of the functions that this one is written inside, innermost first.
        self.makers: tuple[Scope, ...] = ()
        # The `self` whose fields are shown while this frame runs.
        self.subject: object = None
        # While it waits for a call: the statement that it is in, and the count of mutations.
        self.statement: Statement | None = None
        self.mutations = 0

    def set(self, name: str, value: object, even_if_same: bool = False) -> None:
        picture = self.encoder.picture(value)
        if type(value) not in ATOMS:
            self.objects[name] = (value, picture)
        elif name in self.objects:
            del self.objects[name]
        if even_if_same or self.shown.get(name) != picture.index:
            self.shown[name] = picture.index
            tape = self.encoder.tape
            tape.events += pack(SET, self.depth, tape.text(name), picture.index)

    def refresh(self) -> None:
        for name, (value, picture) in self.objects.items():
            if not is_unchanged(picture, value):
                self.set(name, value)

    def set_fields(self, subject: object) -> None:
        shared = {name: value for name, value in vars(type(subject)).items() if name[0] != "_"}
        for field, value in (shared | fields_of(subject)).items():
            name = f"self.{field}"
            known = self.objects.get(name)
            if known and known[0] is value:
                continue
            if is_data(value) and not hasattr(value, "__get__"):
                self.set(name, value)
