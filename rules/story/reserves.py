"""What a file's commands take from the library. A game keeps copies, so it needs no file again."""

from functools import cache
from typing import TYPE_CHECKING

from rules.play.turn import Turn
from rules.state.library import Library, Recruit, Supply

if TYPE_CHECKING:
    from pydantic import TypeAdapter


@cache
def _recruits() -> TypeAdapter[Recruit]:
    from pydantic import TypeAdapter  # few games need it

    return TypeAdapter(Recruit)


class Reserves:
    """Reserves as a library. They are kept packed, since every saved step copies them."""

    def __init__(self, packed: dict[str, str]) -> None:
        self._packed = packed

    def keep(self, name: str, recruit: Recruit) -> None:
        self._packed[name] = _recruits().dump_json(recruit, exclude_defaults=True).decode()

    def keep_supply(self, kind: Supply, name: str, recruit: Recruit) -> None:
        self.keep(f"{kind}/{name}", recruit)

    def ship_names(self) -> list[str]:
        return [name for name in self._packed if "/" not in name]

    def person_names(self) -> list[str]:
        return []  # `add` looks in both lists, and learns which it has from the recruit

    def recruit(self, name: str) -> Recruit:
        return _recruits().validate_json(self._packed[name])

    def names(self, kind: Supply) -> list[str]:
        return [name.removeprefix(f"{kind}/") for name in self._packed if name.startswith(f"{kind}/")]

    def supply(self, kind: Supply, name: str) -> Recruit:
        return self.recruit(f"{kind}/{name}")


def sources(turn: Turn) -> list[Library]:
    """Where to look for an effect. A file's commands have all that they need in their own reserves."""
    own = [] if turn.voice == "story" else [Reserves(turn.world.story.reserves)]
    return [*own, *([turn.library] if turn.library else [])]
