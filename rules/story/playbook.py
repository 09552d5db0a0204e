"""The library of a game that is an episode: it has the scenes as well."""

from collections.abc import Callable
from functools import cached_property
from typing import Protocol, runtime_checkable

from rules.base.words import Refused
from rules.state.episodes import Episode
from rules.state.library import Library, Recruit, Supply
from rules.state.tables import Tables
from rules.state.world import World
from rules.story.reserves import Reserves


@runtime_checkable
class Fights(Protocol):
    """A library that can also make the world of a detour."""

    def scenario_names(self) -> list[str]: ...
    def scenario(self, name: str, tables: Tables) -> World: ...
    def encounter(self, ship: str, count: int, tables: Tables) -> World: ...


class Playbook:
    def __init__(self, library: Library | None, origin: Callable[[], Episode]) -> None:
        self._library, self._origin = library or Reserves({}), origin

    @cached_property
    def written(self) -> Episode:
        """With all its scenes. They are read once, when they are first needed."""
        return self._origin()

    @property
    def fights(self) -> Fights:
        if not isinstance(self._library, Fights):
            raise Refused("this game has no library of scenarios.")
        return self._library

    def ship_names(self) -> list[str]:
        return self._library.ship_names()

    def person_names(self) -> list[str]:
        return self._library.person_names()

    def recruit(self, name: str) -> Recruit:
        return self._library.recruit(name)

    def names(self, kind: Supply) -> list[str]:
        return self._library.names(kind)

    def supply(self, kind: Supply, name: str) -> Recruit:
        return self._library.supply(kind, name)
