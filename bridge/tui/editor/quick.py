"""The quick encounter: our ship and crew, the enemies, the range, and go. It remembers the last one."""

from dataclasses import replace
from functools import cache
from random import Random

from bridge.tui.editor import inventions, starters, tree
from bridge.tui.editor.drafts import Draft, Findings
from bridge.tui.editor.entries import callsign
from bridge.tui.editor.layout import Cell
from bridge.tui.editor.screen import HEADING
from bridge.tui.editor.shapes import Shape, shape_of
from bridge.tui.editor.sheet import SheetScreen
from bridge.tui.editor.tree import Data
from bridge.tui.kit.text import Line
from rules.public.sheets import EXTRAS, Difficulty
from rules.public.words import PLAYERS, keyword, listed
from scenarios.format.models import ScenarioModel
from scenarios.format.problems import Problem, Where
from scenarios.library import catalog
from scenarios.library.catalog import Kind
from scenarios.library.naming import slug, unused
from scenarios.loading import Scenario

TITLE = "Quick encounter"
UNNAMED = "Wayfarer"
OUR_KEYS = {"ship": "like", "ship_name": "name", "officers": "officers"}
SETTINGS = ("range", "at_warp", "extras")
CHOICES = {
    "place": Shape(title="Place", help="Where it is fought. Open space by default.", choices=tuple(inventions.PLACES)),
    "twist": Shape(title="Twist", help="What the players do not see coming.", choices=tuple(inventions.TWISTS)),
    "objective": Shape(
        title="Objective", help="What wins it. Holding the field by default.", choices=tuple(inventions.OBJECTIVES)
    ),
    "difficulty": Shape(
        title="Difficulty",
        help="The enemy is adjusted to suit your ship and crew.",
        choices=tuple(map(str, Difficulty)),
    ),
}
GO = Cell(("go",), "button", Shape(help="Start the fight."), "Play")
INVENT = Cell(("invent",), "button", Shape(help="An enemy, a place, a twist and an objective."), "Invent one")
SAVE = Cell(("save",), "button", Shape(help="Then give it a title, a briefing or objectives."), "Save as an encounter")


@cache
def _shape() -> Shape:
    scenario = shape_of(ScenarioModel).fields
    ship = scenario["ships"].item
    enemy = {"like": replace(ship.fields["like"], title="Class", help="A ship from the library.")}
    enemy |= {"count": replace(ship.fields["count"], help="How many of them.")}
    enemy |= {"name": replace(ship.fields["name"], help="What the table calls them. A call sign by default.")}
    enemy |= {key: ship.fields[key] for key in ("temperament", "officers")}
    enemy |= {"raised": replace(ship.fields["raised"], title="Shields up")}
    fields = {
        "ship": Shape(title="Our ship", help="One of your own, or a bundled class."),
        "officers": Shape(title="Our crew", help="One of your own, or a bundled crew."),
        "ship_name": Shape(title="Ship's name", help=f"Its own by default, or else {UNNAMED}."),
        "enemies": Shape("list", "Enemies", "A class from the library.", inner=replace(ship, fields=enemy)),
    }
    fields |= {key: scenario[key] for key in SETTINGS}
    return Shape("table", model="Quick", fields=fields | CHOICES)


class QuickDraft(Draft):
    """A few choices that stand for a scenario."""

    @property
    def shape(self) -> Shape:
        return _shape()

    def _ships(self, data: Data) -> dict[str, Data]:
        """Ours, and then one for each row of enemies."""
        ours: Data = {key: data[field] for field, key in OUR_KEYS.items() if field in data} | {"side": PLAYERS}
        ships: dict[str, Data] = {}
        for number, ship in enumerate([ours, *(each | {"side": "enemies"} for each in data.get("enemies", []))]):
            name = ship.get("name") or self.inheritance.entry("ships", ship.get("like")).get("name")
            name = name or (callsign(number - 1) if number else UNNAMED)
            ships[unused(slug(name) or "ship", set(map(keyword, ships)))] = {"name": name} | ship
        return ships

    def encounter(self, data: Data) -> Data:
        plain = {"title": TITLE} | {key: data[key] for key in SETTINGS if key in data} | {"ships": self._ships(data)}
        return inventions.woven_in(plain, [table[data[key]] for key, table in inventions.TABLES.items() if key in data])

    def toml(self, data: Data) -> str:
        return super().toml(self.encounter(data))

    def scenario(self) -> Scenario:
        scenario = Draft("scenarios", self.encounter(self.data)).scenario()
        scenario.world.difficulty = _difficulty(self.data)
        return scenario

    def examine(self, data: Data) -> Findings:
        needed: list[Where] = [("ship",), ("officers",), ("enemies",)]
        needed += [("enemies", number, "like") for number in range(len(data.get("enemies", [])))]
        if missing := [Problem("", where, "is needed.") for where in needed if not tree.get(data, where)]:
            return Findings(missing)
        if unknown := [key for key, shape in CHOICES.items() if key in data and data[key] not in shape.choices]:
            return Findings([Problem("", (key,), f"must be {listed(CHOICES[key].choices, 'or')}.") for key in unknown])
        encounter = self.encounter(data)
        problems, world, _ = super().examine(encounter)
        if world:
            world.difficulty = _difficulty(data)
        ids = list(self._ships(data))
        return Findings(
            [each if each.file else each._replace(where=_field(each.where, ids)) for each in problems], world
        )


def _difficulty(data: Data) -> Difficulty | None:
    return Difficulty(data["difficulty"]) if "difficulty" in data else None


def _field(where: Where, ids: list[str]) -> Where:
    """Where a problem of the scenario shows in the quick form."""
    if where[0] in SETTINGS:
        return where
    if where[0] != "ships" or len(where) < 2 or where[1] not in ids:
        return ("enemies",) if where[0] == "ships" else ("officers",)
    if number := ids.index(str(where[1])):
        return (
            "enemies",
            number - 1,
            where[2] if where[2:] and where[2] in _shape().at(("enemies", 0)).fields else "count",
        )
    return (next((field for field, key in OUR_KEYS.items() if where[2:3] == (key,)), "ship"),)


def _last() -> QuickDraft:
    kept_at = catalog.data_folder() / "quick-encounter.json"
    if not (draft := QuickDraft.recovered(kept_at)):
        draft = QuickDraft("scenarios", {})
        draft.kept_at = kept_at
        draft.data = {"ship": starters.our_ship(), "officers": starters.our_crew(), "extras": list(EXTRAS)}
        draft.data["enemies"] = [{"like": "raider", "count": 2}]
    return draft


class QuickEncounterScreen(SheetScreen):
    """Dismisses with a scenario to play, or None. `name` is a ship or a crew to start with, as `kind` says."""

    draft: QuickDraft
    assurance = ""

    def __init__(self, kind: Kind | None = None, name: str = "") -> None:
        draft = _last()
        if kind:
            draft.put(("ship" if kind == "ships" else "officers",), name)
        if kind == "ships":
            draft.put(("ship_name",), None)
            crew = draft.inheritance.entry("ships", name).get("officers", "")
            if keyword(crew) in catalog.files("crews", bundled=False):
                draft.put(("officers",), crew)
        super().__init__(draft, (GO, INVENT, SAVE))

    def heading(self) -> tuple[Line, Line]:
        return [(TITLE.upper(), HEADING)], self.faults()

    def open_cell(self, cell: Cell) -> None:
        if cell == GO:
            self.start()
        elif cell == INVENT:
            self._invent()
        else:
            self.save()

    def _invent(self) -> None:
        """It is one change, so undo brings back what was there."""
        self.draft.change({"difficulty": str(Difficulty.FAIR)} | self.draft.data | inventions.invent(Random()), ())
        self.form.lay_out()
        self.redraw()

    def play(self) -> None:
        self.start()

    def save(self) -> bool:
        """It goes on in the encounter's form, where it can have a title of its own before it has a file."""
        if not self.sound("save"):
            return False
        encounter = Draft("scenarios", {})
        encounter.data = self.draft.encounter(self.draft.data)
        sheet = SheetScreen(encounter)
        sheet.form.notice = "Type a title, and press Ctrl+S."
        self.app.push_screen(sheet, self.hand_on)
        return True

    def leave(self) -> None:
        self.dismiss(None)
