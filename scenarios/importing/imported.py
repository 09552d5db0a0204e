"""What every reader gives."""

from dataclasses import dataclass, field
from typing import Any, Literal

from rules.base.words import listed, printable

MOST_NAMED = 30


@dataclass(slots=True)
class Imported:
    """The data of a library file. Its values are as the user gave them, and not yet checked."""

    kind: Literal["decks", "crews"]
    data: dict[str, Any]
    remarks: list[str] = field(default_factory=list)  # what was made, assumed and left out
    lines: dict[str, int] = field(default_factory=dict)  # where each person was in the source


def named(words: list[str]) -> str:
    """The user's own words, few and short enough for a remark."""
    shown = [printable(word)[:60] for word in words[:MOST_NAMED]]
    return listed([*shown, f"{len(words) - MOST_NAMED} more"] if len(words) > MOST_NAMED else shown)


def deck(rows: list[str], *remarks: str) -> Imported:
    size = f"A deck of {len(rows[0])}×{len(rows)} squares."
    return Imported("decks", {"map": "\n".join(rows) + "\n"}, [size, *remarks])
