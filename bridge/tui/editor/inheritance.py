"""The values that a table gets from the library entry that it is `like`."""

from pathlib import Path
from typing import Any

from bridge.tui.editor import tree
from bridge.tui.editor.shapes import Shape
from bridge.tui.editor.tree import Data
from rules.public.words import fold
from scenarios.format.problems import Problems, ScenarioError
from scenarios.library.catalog import Kind
from scenarios.library.entries import KINDS, MODELS, EntryReader

KIND_OF: dict[str, Kind] = {model.__name__: kind for model, kind in KINDS.items()}


class Inheritance:
    """Each entry is read once."""

    def __init__(self) -> None:
        self._entries: dict[tuple[Kind, str, Path | None], Data] = {}

    def under(self, shape: Shape, own: Any, path: Path | None = None) -> Any:
        """What lies under this value, in the same layout. `path` is the file, if the value is the whole of one."""
        if isinstance(own, list) and shape.item.model in KIND_OF:
            return [self.under(shape.item, each) for each in own]
        if not isinstance(own, dict) or shape.one_cell:
            return None
        inner = {key: found for key, each in own.items() if (found := self.under(shape.child(key), each))}
        if kind := KIND_OF.get(shape.model):
            return dict(tree.laid_over(inner, self.entry(kind, tree.get(own, ("like",)), path)))
        return dict(tree.laid_over(inner, self._enlisted(own))) if "ships" in shape.fields else inner

    def _enlisted(self, scenario: Data) -> Data:
        """A person who has the id of one of the players' officers changes that officer's sheet."""
        people, ships = (tree.get(scenario, (key,)) for key in ("people", "ships"))
        if not (isinstance(people, dict) and isinstance(ships, dict)):
            return {}
        officers = {
            id: sheet | {"ship": ship_id}
            for ship_id, ship in ships.items()
            if fold(str(tree.get(ship, ("side",)))) == "players"
            for id, sheet in self.entry("crews", tree.get(ship, ("officers",))).get("people", {}).items()
        }
        return {"people": {id: officers[id] for id in people if id in officers}}

    def entry(self, kind: Kind, name: object, path: Path | None = None) -> Data:
        if not name or not isinstance(name, str):
            return {}
        if (kind, name, path) not in self._entries:
            try:
                entry = EntryReader(Problems()).entry_from(MODELS[kind], {"like": name}, path or Path())
            except ScenarioError:
                entry = None
            values = (
                entry.model_dump(exclude_unset=True, exclude_none=True, exclude={"like", "summary"}) if entry else {}
            )
            if fold(values.get("name", "")) == fold(values.get("type", "")):
                values.pop("name", None)  # a class's name is not its ships'
            self._entries[kind, name, path] = values
        return self._entries[kind, name, path]
