"""The kinds of argument that any command may take."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from rules.base.words import fold, match, read_amount, read_pair, whole_number
from rules.play.action import Param
from rules.play.turn import Turn


def one_of(*words: str, name: str = "", ask: str = "") -> Param:
    def read(turn: Turn, word: str) -> str:
        return word if word in words else match(word, words, name.lower() or "option")

    return Param(name or "|".join(words), "word", read, lambda turn: words, ask=ask)


def chosen_from(name: str, options: Callable[[Turn], Sequence[str]], ask: str = "") -> Param:
    """One of some words that depend on the state of the game."""
    return Param(name, "word", lambda turn, word: match(word, options(turn), name.lower()), options, ask=ask)


def number(name: str, low: int, high: int, ask: str = "") -> Param:
    return Param(name, "number", lambda turn, word: whole_number(word, low, high, name), ask=ask)


def amount(name: str, low: int, high: int, ask: str = "") -> Param:
    """A number, or with a sign a change."""
    return Param(name, "number", lambda turn, word: read_amount(word, low, high, name), ask=ask)


def text(name: str = "TEXT", ask: str = "") -> Param:
    """The rest of the line."""
    return Param(name, "text", lambda turn, words: words, ask=ask)


def optional(param: Param, rare: bool = False) -> Param:
    return replace(param, optional=True, rare=rare)


def several(param: Param, ask: str = "") -> Param:
    return replace(param, many=True, ask=ask or param.ask)


def or_word(param: Param, word: str) -> Param:
    """The same argument, or a word such as `off` that reads as None."""
    listing = param.options
    return replace(
        param,
        name=f"{param.name}|{word}",
        read=lambda turn, given: None if fold(given) == word else param.read(turn, given),
        options=listing and (lambda turn: [*listing(turn), word]),
    )


SQUARE = Param("X,Y", "square", lambda turn, word: read_pair(word), ask="Which square?")
