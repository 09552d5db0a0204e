"""The library as the GM sees it in mid-game."""

from rules.base.words import Refused, keyword, suggestion
from rules.state.library import Recruit
from scenarios.format.problems import Problems, ScenarioError
from scenarios.library import catalog
from scenarios.library.catalog import Kind


class FileLibrary:
    """The bundled ships and people, and the user's. Files are read when they are asked for."""

    def __init__(self, bundled_only: bool = False) -> None:
        self.bundled_only = bundled_only

    def ship_names(self) -> list[str]:
        return list(catalog.known("ships", self.bundled_only))

    def person_names(self) -> list[str]:
        return list(catalog.known("people", self.bundled_only))

    def recruit(self, name: str) -> Recruit:
        # A resumed game needs the file models only if somebody is added.
        from scenarios.building.recruits import recruit_from
        from scenarios.library.entries import EntryReader

        reader = EntryReader(Problems(), self.bundled_only)
        kind: Kind = "ships" if keyword(name) in reader.names("ships") else "people"
        if not (path := reader.names(kind).get(keyword(name))):
            known = [*reader.names("ships"), *reader.names("people")]
            raise Refused(f"the library has no '{name[:60]}'. {suggestion(name, known)}")
        try:
            recruit = recruit_from(reader, kind, path)
            reader.problems.refuse()
        except ScenarioError as error:
            raise Refused(error.problems[0]) from None
        return recruit
