"""What a path can name: how to read it, how to set it, and who may see it."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from rules.base.words import Refused, fold, match, read_amount, read_pair
from rules.play.turn import Turn
from rules.state.world import DRAW, RESERVED, World

type Value = bool | int | str | None

NONE = "none"
MOST = 999_999
TRUTHS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}


class Kind(NamedTuple):
    """How a typed word becomes a value or a key. Both take the world and the path's owner."""

    read: Callable[[World, Any, str], Any]
    choices: Callable[[World, Any], Sequence[str]] = lambda world, owner: ()
    bounds: tuple[int, int] = (0, MOST)


@dataclass(slots=True, frozen=True)
class Field:
    get: Callable[..., Value]  # of the world, the owner and any keys
    kind: Kind | None = None
    put: Callable[..., None] | None = None  # of the turn, the owner, any keys and the value
    keys: tuple[Kind, ...] = ()
    public: bool = False  # anyone who sees the owner sees this
    ceiling: str = ""  # the owner's attribute at which a rise stops


def whole(low: int = 0, high: int = MOST) -> Kind:
    return Kind(lambda world, owner, word: read_amount(word, low, high, "the value"), bounds=(low, high))


def among(options: Callable[[World, Any], Iterable[str]], what: str) -> Kind:
    return Kind(
        lambda world, owner, word: match(word, options(world, owner), what),
        lambda world, owner: list(options(world, owner)),
    )


def words(*options: str, what: str = "value") -> Kind:
    return among(lambda world, owner: options, what)


def or_none(kind: Kind, empty: str | None = "") -> Kind:
    return Kind(
        lambda world, owner, word: empty if fold(word) in (NONE, "off") else kind.read(world, owner, word),
        lambda world, owner: [*choices, NONE] if (choices := kind.choices(world, owner)) else (),
        kind.bounds,
    )


def many(kind: Kind) -> Kind:
    def read(world: World, owner: Any, text: str) -> list[Any]:
        return [] if fold(text) == NONE else [kind.read(world, owner, word) for word in text.replace(",", " ").split()]

    return Kind(read)


def _truth(world: World, owner: Any, word: str) -> bool:
    if fold(word) not in TRUTHS:
        raise Refused(f"the value must be true or false, not '{word[:60]}'.")
    return TRUTHS[fold(word)]


def read_side(word: str) -> str:
    side = fold(word)
    if side in (*RESERVED, DRAW) or not side.replace("-", "").replace("_", "").isalnum():
        raise Refused(f"'{word[:60]}' cannot be a side. Use one word, such as players or neutral.")
    return side


TRUTH = Kind(_truth, lambda world, owner: ("true", "false"))
TEXT = Kind(lambda world, owner, text: text)
PAIR = Kind(lambda world, owner, word: read_pair(word))
SIDE = Kind(lambda world, owner, word: read_side(word))


def plain(name: str, kind: Kind, public: bool = False, part: str = "") -> Field:
    """An attribute of the owner, or of its `part`, that nothing else hangs on."""

    def holder(owner: Any) -> Any:
        return getattr(owner, part) if part else owner

    def get(world: World, owner: Any) -> Value:
        value = getattr(holder(owner), name)
        if isinstance(value, tuple):
            return ",".join(map(str, value))
        return " ".join(value) if isinstance(value, list) else value

    def put(turn: Turn, owner: Any, value: Any) -> None:
        setattr(holder(owner), name, value)

    return Field(get, kind, put, public=public)
