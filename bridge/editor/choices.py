"""What a cell offers as it is typed in: keywords, library entries, the encounter's own ids, and examples."""

from dataclasses import dataclass, field
from typing import NamedTuple

from bridge.editor import recipes
from bridge.editor.drafts import Draft
from bridge.editor.inheritance import KIND_OF
from bridge.editor.layout import Cell, keys_of
from rules.base.words import keyword, printable
from rules.state.people import SKILLS
from scenarios import catalog
from scenarios.catalog import Kind

# The fields that name something else: a kind of library entry, or a section of the encounter, or both.
REFERENCES: dict[str, Kind] = {
    "officers": "crews",
    "ship": "ships",
    "between": "ships",
    "deck": "decks",
    "weapon": "weapons",
    "carries": "weapons",
}


class Option(NamedTuple):
    value: str
    note: str = ""


@dataclass(slots=True)
class Offer:
    options: list[Option] = field(default_factory=list)
    other: str = ""  # what any other text would be, where that is allowed
    examples: bool = False  # the options are only somewhere to start from
    once: bool = False  # in a list, choosing one again takes it out


class Offers:
    """Reads each folder of the library once."""

    def __init__(self, draft: Draft) -> None:
        self.draft = draft
        self._library: dict[Kind, list[Option]] = {}

    def library(self, kind: Kind) -> list[Option]:
        if kind not in self._library:
            entries = sorted(catalog.listing(kind), key=lambda entry: entry.bundled)
            options: dict[str, Option] = {}
            for entry in entries:
                note = entry.summary or ("" if entry.bundled else f"Your own: {entry.title}")
                options.setdefault(keyword(entry.path.stem), Option(printable(entry.path.stem), note))
            self._library[kind] = list(options.values())
        return self._library[kind]

    def of(self, cell: Cell) -> Offer:
        if cell.role == "add":
            return self._to_add(cell)
        if cell.role != "value":
            return Offer()
        where, draft = cell.where, self.draft
        if cell.shape.form == "flag":
            return Offer([Option("yes"), Option("no")])
        if words := cell.shape.choices or cell.shape.item.choices:
            return Offer([Option(word) for word in words], once=where[-1] in ("stations", "extras"))
        if isinstance(where[-1], int):
            return Offer([Option(*each) for each in recipes.lines(draft, str(where[-2]))], examples=True)
        owner = draft.shape.at(where[:-1])
        key = str(where[-1]) if owner.form == "table" else ""
        if key == "like" and owner.model in KIND_OF:
            return Offer(self.library(KIND_OF[owner.model]))
        if key == "side":
            return Offer([Option(side) for side in recipes.sides(draft)], other="a new hostile side")
        if key == "skill":
            return Offer([Option(skill) for skill in SKILLS], other="a skill of your own")
        return self._named(key, owner.model) if key in REFERENCES else Offer()

    def _named(self, key: str, model: str) -> Offer:
        kind = REFERENCES[key]
        own = [Option(printable(str(id)), "In this encounter.") for id in keys_of(self.draft, (kind,))]
        if key == "officers":
            return Offer([*self.library(kind), Option("none", "Nobody, or only those whom the encounter lists.")])
        if model == "Quick" or kind == "weapons":
            return Offer(own + self.library(kind))
        return Offer(own, other="as typed")

    def _to_add(self, cell: Cell) -> Offer:
        item, key = cell.shape.item, str(cell.where[-1])
        if item.one_cell:
            return Offer([Option(*each) for each in recipes.lines(self.draft, key)], examples=True)
        if stories := recipes.stories(self.draft, key):
            return Offer([Option(title) for title in stories], other="a new one, in your own words")
        if kind := KIND_OF.get(item.model):
            if self.draft.kind == "crews":
                return Offer()
            return Offer(self.library(kind), other="a blank one with this name" * (cell.shape.form == "entries"))
        first, shape = next(iter(item.fields.items()))
        return self.of(Cell((*cell.where, 0, first), "value", shape))
