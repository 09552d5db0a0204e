"""The ships and people that a scenario's events add. A game keeps its own copies, so it needs no file again."""

from functools import cache

from pydantic import TypeAdapter

from rules.state.library import Recruit
from rules.state.story import Story


@cache
def _recruits() -> TypeAdapter[Recruit]:
    return TypeAdapter(Recruit)


class Reserves:
    """A story's reserves as a library. They are kept packed, since every saved step copies them."""

    def __init__(self, story: Story) -> None:
        self._packed = story.reserves

    def keep(self, name: str, recruit: Recruit) -> None:
        self._packed[name] = _recruits().dump_json(recruit, exclude_defaults=True).decode()

    def ship_names(self) -> list[str]:
        return list(self._packed)

    def person_names(self) -> list[str]:
        return []  # `add` looks in both lists, and learns which it has from the recruit

    def recruit(self, name: str) -> Recruit:
        return _recruits().validate_json(self._packed[name])
