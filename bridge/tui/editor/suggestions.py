"""What a cell offers as it is typed in: keywords, library entries, the encounter's own ids, and examples."""

from dataclasses import dataclass, field
from typing import NamedTuple

from bridge.tui.editor import recipes, scenes
from bridge.tui.editor.drafts import Draft
from bridge.tui.editor.inheritance import KIND_OF
from bridge.tui.editor.layout import Cell, keys_of
from rules.public.sheets import SKILLS
from rules.public.words import keyword, printable
from scenarios.format import pictures, sights
from scenarios.format.models import id_keys
from scenarios.library import catalog
from scenarios.library.catalog import Kind

# The fields that name something else: a kind of library entry, or a section of the encounter, or both.
REFERENCES: dict[str, Kind] = {"officers": "crews", "between": "ships", **id_keys()}


class Suggestion(NamedTuple):
    value: str
    note: str = ""


@dataclass(slots=True)
class Suggestions:
    options: list[Suggestion] = field(default_factory=list)
    other: str = ""  # what any other text would be, where that is allowed
    examples: bool = False  # the options are only somewhere to start from
    once: bool = False  # in a list, choosing one again takes it out


class Suggester:
    """Reads each folder of the library once."""

    def __init__(self, draft: Draft) -> None:
        self.draft = draft
        self._library: dict[Kind, list[Suggestion]] = {}

    def library(self, kind: Kind) -> list[Suggestion]:
        if kind not in self._library:
            entries = sorted(catalog.listing(kind), key=lambda entry: entry.bundled)
            options: dict[str, Suggestion] = {}
            for entry in entries:
                note = entry.summary or ("" if entry.bundled else f"Your own: {entry.title}")
                options.setdefault(keyword(entry.path.stem), Suggestion(printable(entry.path.stem), note))
            self._library[kind] = list(options.values())
        return self._library[kind]

    def of(self, cell: Cell) -> Suggestions:
        if cell.role == "add":
            return self._to_add(cell)
        if cell.role != "value":
            return Suggestions()
        where, draft = cell.where, scenes.within(self.draft, cell.where)
        if cell.shape.form == "flag":
            return Suggestions([Suggestion("yes"), Suggestion("no")])
        if words := cell.shape.choices or cell.shape.item.choices:
            return Suggestions([Suggestion(word) for word in words], once=where[-1] in ("stations", "extras"))
        if isinstance(where[-1], int):
            return Suggestions([Suggestion(*each) for each in recipes.lines(draft, str(where[-2]))], examples=True)
        owner = draft.shape.at(where[:-1])
        key = str(where[-1]) if owner.form == "table" else ""
        if owner.model == "SceneModel" and (options := self._of_a_scene(key)):
            return Suggestions(options, other="as typed")
        if key == "like" and owner.model in KIND_OF:
            return Suggestions(self.library(KIND_OF[owner.model]))
        if key == "side":
            return Suggestions([Suggestion(side) for side in recipes.sides(draft)], other="a new hostile side")
        if key == "skill":
            return Suggestions([Suggestion(skill) for skill in SKILLS], other="a skill of your own")
        return self._named(draft, key, owner.model) if key in REFERENCES else Suggestions()

    def _of_a_scene(self, key: str) -> list[Suggestion]:
        if key in scenes.LINKS:
            return [Suggestion(*each) for each in scenes.titles(self.draft)]
        if key == "picture":
            return [*map(Suggestion, sights.names()), *(Suggestion(each, "A ship.") for each in pictures.names())]
        return self.library("scenarios") if key == "like" else []

    def _named(self, draft: Draft, key: str, model: str) -> Suggestions:
        kind = REFERENCES[key]
        own = [Suggestion(printable(str(id)), "In this encounter.") for id in keys_of(draft, (kind,))]
        if key == "officers":
            return Suggestions(
                [*self.library(kind), Suggestion("none", "Nobody, or only those whom the encounter lists.")]
            )
        if model == "Quick" or kind == "weapons":
            return Suggestions(own + self.library(kind))
        return Suggestions(own, other="as typed")

    def _to_add(self, cell: Cell) -> Suggestions:
        item, key = cell.shape.item, str(cell.where[-1])
        draft = scenes.within(self.draft, cell.where)
        if item.model == "SceneModel":
            return Suggestions()
        if item.one_cell:
            return Suggestions([Suggestion(*each) for each in recipes.lines(draft, key)], examples=True)
        if stories := recipes.stories(draft, key):
            return Suggestions([Suggestion(title) for title in stories], other="a new one, in your own words")
        if kind := KIND_OF.get(item.model):
            if self.draft.kind == "crews":
                return Suggestions()
            return Suggestions(self.library(kind), other="a blank one with this name" * (cell.shape.form == "entries"))
        first, shape = next(iter(item.fields.items()))
        return self.of(Cell((*cell.where, 0, first), "value", shape))
