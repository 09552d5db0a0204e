"""How a field of the state is declared: `sr: Annotated[int, sheet("SR", "Shield Rating.", RATING)] = 0`.

Files, the schema, the editor, `get`, `set`, conditions, the log's labels and campaigns all read these declarations.
A field that has none is the engine's own.
"""

from collections.abc import Callable, Sequence
from copy import deepcopy
from dataclasses import MISSING, dataclass, fields, replace
from enum import Enum, auto
from functools import cache
from typing import Any, Literal, NamedTuple, TypedDict, Unpack

type Section = Literal["ships", "people", "decks", "weapons"]


class Form(Enum):
    """The kinds of value that have nothing more to say of themselves."""

    FLAG = auto()
    NAME = auto()
    LINE = auto()
    PROSE = auto()
    SIDE = auto()
    SKILL = auto()
    DICE = auto()
    SQUARE = auto()
    MAP = auto()
    PICTURE = auto()


class Whole(NamedTuple):
    low: int
    high: int


class Word(NamedTuple):
    what: str  # as in "there is no arc 'port'"
    options: Sequence[str]


class Ref(NamedTuple):
    """The id of something. A ship's may have to be that of an `other` ship, or of another that is `present`."""

    section: Section
    among: Literal["all", "other", "present"] = "all"


class Many(NamedTuple):
    """A list."""

    item: Kind
    most: int = 20
    distinct: bool = False


class Series(NamedTuple):
    """A tuple, in which each place has a meaning. `check` raises `ValueError` at what else is wrong with it."""

    item: Kind
    least: int
    most: int
    check: Callable[[list[int]], list[int]] | None = None


class Keyed(NamedTuple):
    key: Kind
    item: Kind


class Part(NamedTuple):
    """A dataclass with declarations of its own."""

    record: type


type Kind = Form | Whole | Word | Ref | Many | Series | Keyed | Part

FLAG, NAME, LINE, PROSE, SIDE, SKILL, DICE, SQUARE, MAP, PICTURE = Form
MOST = 999_999
POINTS = Whole(0, MOST)
POSITIVE = Whole(1, MOST)
RATING = Whole(0, 999)
SMALL = Whole(0, 99)
MODIFIER = Whole(-99, 99)
LINES = Many(LINE, 50)


class Options(TypedDict, total=False):
    public: bool  # anyone who sees its owner sees it
    kept: bool  # a campaign carries it to the next fight
    key: str  # in files, if not the field's own name
    path: str | None  # in `get` and `set`, if not the key. With None, they do not reach it
    optional: bool  # it can be set to `none`, as can any field whose default is None
    ceiling: str  # the field at which a rise stops
    follows: tuple[str, ...]  # a file that leaves it out gets the highest of these


@dataclass(slots=True)
class Declared:
    label: str  # with {} for the key of one that is `Keyed`
    kind: Kind
    help: str = ""
    in_files: bool = False
    public: bool = False
    kept: bool = False
    key: str = ""
    path: str | None = ""
    optional: bool = False
    ceiling: str = ""
    follows: tuple[str, ...] = ()
    default: Any = None  # MISSING if the field has none


def sheet(label: str, help: str, kind: Kind = FLAG, **options: Unpack[Options]) -> Declared:
    """A field that a file gives. A campaign keeps it, unless told otherwise."""
    options.setdefault("kept", True)
    return Declared(label, kind, help, in_files=True, **options)


def live(label: str, kind: Kind = FLAG, **options: Unpack[Options]) -> Declared:
    """A field that only play and rulings change. It starts afresh in each fight, unless `kept`."""
    return Declared(label, kind, **options)


@cache
def declarations(record: type) -> dict[str, Declared]:
    """By the name of the field, with the key, path and default filled in."""
    found = {}
    for each in fields(record):
        for declared in getattr(each.type, "__metadata__", ()):
            key = declared.key or each.name
            path = key.replace("_", "-") if declared.path == "" else declared.path
            default = each.default if each.default_factory is MISSING else each.default_factory()
            found[each.name] = replace(declared, key=key, path=path, default=default)
    return found


def section_named(kind: Kind) -> Section | None:
    """Where the ids that such a value holds are from, if it holds any."""
    if isinstance(kind, Many | Keyed):
        return section_named(kind.item)
    return kind.section if isinstance(kind, Ref) else None


def rested[T](record: T) -> T:
    """A copy with what a campaign keeps, and whatever has no default. All else starts afresh."""
    made: Any = type(record)
    declared, values = declarations(made), {}
    for each in fields(made):
        value, about = getattr(record, each.name), declared.get(each.name)
        if (about and about.kept) or each.default is each.default_factory is MISSING:
            values[each.name] = _rested_value(about.kind, value) if about else value
    copy: T = made(**values)
    return copy


def _rested_value(kind: Kind, value: Any) -> Any:
    if isinstance(kind, Many):
        return [_rested_value(kind.item, each) for each in value]
    return rested(value) if hasattr(value, "__dataclass_fields__") else deepcopy(value)
