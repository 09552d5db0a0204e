"""The library as the GM sees it in mid-game."""

from rules.base.words import Refused, keyword, suggestion
from rules.state.library import Recruit
from scenarios import catalog
from scenarios.catalog import Kind
from scenarios.problems import Problems, ScenarioError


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
        from scenarios.mustering import recruit_from
        from scenarios.shelf import Shelf

        shelf = Shelf(Problems(), self.bundled_only)
        kind: Kind = "ships" if keyword(name) in shelf.names("ships") else "people"
        if not (path := shelf.names(kind).get(keyword(name))):
            known = [*shelf.names("ships"), *shelf.names("people")]
            raise Refused(f"the library has no '{name[:60]}'. {suggestion(name, known)}")
        try:
            recruit = recruit_from(shelf, kind, path)
            shelf.problems.refuse()
        except ScenarioError as error:
            raise Refused(error.problems[0]) from None
        return recruit
