"""The library as the GM sees it in mid-game."""

from rules.base.words import Refused, find, keyword, suggestion
from rules.state.library import Recruit, Supply
from rules.state.tables import Tables
from rules.state.world import World
from scenarios.format.problems import Problems, ScenarioError
from scenarios.library import catalog
from scenarios.library.catalog import Kind


class FileLibrary:
    """The bundled entries, and the user's. Files are read when they are asked for."""

    def __init__(self, bundled_only: bool = False) -> None:
        self.bundled_only = bundled_only

    def ship_names(self) -> list[str]:
        return list(catalog.known("ships", self.bundled_only))

    def person_names(self) -> list[str]:
        return self.names("people")

    def names(self, kind: Supply) -> list[str]:
        return list(catalog.known(kind, self.bundled_only))

    def scenario_names(self) -> list[str]:
        return list(catalog.known("scenarios", self.bundled_only))

    def scenario(self, name: str, tables: Tables) -> World:
        from scenarios.building import detours

        return detours.scenario(name, tables)

    def encounter(self, ship: str, count: int, tables: Tables) -> World:
        from scenarios.building import detours

        return detours.encounter(ship, count, tables)

    def recruit(self, name: str) -> Recruit:
        ships, people = self.ship_names(), self.person_names()
        if keyword(name) not in (*ships, *people):
            raise Refused(f"the library has no '{name[:60]}'. {suggestion(name, [*ships, *people])}")
        return self.supply("ships" if keyword(name) in ships else "people", name)

    def supply(self, kind: Kind, name: str) -> Recruit:
        # A resumed game needs the file models only if something is added.
        from scenarios.building.recruits import recruit_from
        from scenarios.library.entries import EntryReader

        reader = EntryReader(Problems(), self.bundled_only)
        try:
            recruit = recruit_from(reader, kind, find(keyword(name), reader.names(kind), catalog.NOUNS[kind]))
            reader.problems.refuse()
        except ScenarioError as error:
            raise Refused(error.problems[0]) from None
        return recruit
