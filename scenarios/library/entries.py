"""Finding library entries, and following `like` from one to the next."""

from pathlib import Path
from typing import Any, cast

from rules.base.words import keyword, suggestion
from scenarios.format.models import (
    ActionModel,
    CrewModel,
    DeckModel,
    EffectModel,
    PersonModel,
    ShipModel,
    Template,
    WeaponModel,
)
from scenarios.format.problems import Problems, ScenarioError, Spot
from scenarios.format.text import parse_toml, read_text
from scenarios.format.validation import validate
from scenarios.library import catalog
from scenarios.library.catalog import NOUNS, Kind
from scenarios.library.packed import Packed

LONGEST_CHAIN = 20
KINDS: dict[type[Template], Kind] = {
    ShipModel: "ships",
    CrewModel: "crews",
    PersonModel: "people",
    WeaponModel: "weapons",
    DeckModel: "decks",
    EffectModel: "effects",
    ActionModel: "actions",
}
MODELS = {kind: model for model, kind in KINDS.items()}


class EntryReader:
    """The library as one load sees it. Each file is read once, and only when something names it.

    A bundled scenario uses bundled entries alone, so that no file of the user's can break or unbalance it.
    """

    def __init__(self, problems: Problems, bundled_only: bool = False) -> None:
        self.problems = problems
        self.bundled_only = bundled_only
        self._packed: Packed = {}
        self._names: dict[Kind, dict[str, Path]] = {}
        self._entries: dict[Path, Template | None] = {}
        self._following: list[Path] = []
        self.building: list[Path] = []  # the entries whose actions have led to the one being built, and then that
        self.scenarios: set[Path] = set()  # those that scenes are like
        self.built_within = 0  # for the actions of other entries

    @property
    def consulted(self) -> set[Path]:
        return {*self._entries, *self.scenarios}

    def carry(self, packed: Packed) -> None:
        """A packed scenario's entries take the place of the user's."""
        self.bundled_only, self._packed, self._names = True, packed, {}

    def data_of(self, path: Path) -> dict[str, Any]:
        carried = (data for entries in self._packed.values() for place, data in entries.values() if place == path)
        data = next(carried, None)
        return parse_toml(read_text(path), str(path)) if data is None else data

    def names(self, kind: Kind) -> dict[str, Path]:
        if kind not in self._names:
            carried = {name: path for name, (path, _) in self._packed.get(kind, {}).items()}
            self._names[kind] = catalog.known(kind, self.bundled_only) | carried
        return self._names[kind]

    def entry[T: Template](self, model: type[T], name: str, spot: Spot) -> T | None:
        """The entry that the key at `spot` names. None, with a problem reported, if it cannot be had."""
        kind = KINDS[model]
        path = self.names(kind).get(keyword(name))
        if path and self._following[-1:] == [path]:
            # A user's `cruiser` may build on the bundled one.
            path = catalog.files(kind, bundled=True).get(keyword(name), path)
        if not path:
            spot.fault(f"the library has no {NOUNS[kind]} '{name}'. {suggestion(name, self.names(kind))}")
        elif path in self._following:
            circle = " → ".join(each.stem for each in [*self._following[self._following.index(path) :], path])
            spot.fault(f"these entries refer to each other in a circle: {circle}. Remove one `like`.")
        elif len(self._following) >= LONGEST_CHAIN:
            spot.fault(f"more than {LONGEST_CHAIN} entries build on each other. Shorten the chain.")
        else:
            entry = self.read(model, path)
            return None if any(problem.file == str(path) for problem in self.problems.found) else entry
        return None

    def read[T: Template](self, model: type[T], path: Path) -> T | None:
        if path not in self._entries:
            try:
                data = self.data_of(path)
            except ScenarioError as error:
                self.problems.add(*error.found[0])
                self._entries[path] = None
            else:
                self._entries[path] = self.entry_from(model, data, path)
        return cast(T | None, self._entries[path])

    def entry_from[T: Template](self, model: type[T], data: dict[str, Any], path: Path) -> T | None:
        """The entry that the library file at `path` makes with this data in it, as far as it is sound."""
        self._following.append(path)
        entry = self.complete(validate(model, data, str(path), self.problems), Spot(self.problems, str(path)))
        self._following.pop()
        return entry

    def complete[T: Template](self, table: T, spot: Spot) -> T | None:
        """The table, laid over the entry that it is `like`."""
        if isinstance(table, CrewModel):
            table = cast(T, self._complete_people(table, spot))
        if not table.like:
            return None if (spot / "like").explained else table
        base = self.entry(type(table), table.like, spot / "like")
        return base and table.over(base).model_copy(update={"like": ""})

    def _complete_people(self, crew: CrewModel, spot: Spot) -> CrewModel:
        people = {id: self.complete(person, spot / "people" / id) or person for id, person in crew.people.items()}
        return crew.model_copy(update={"people": people})
