"""A page of a form: a row for each field of one table, and a grid for each collection of tables in it."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import Literal

from rich.cells import cell_len

from bridge.tui.editor.drafts import Draft
from bridge.tui.editor.shapes import UNKNOWN, Shape
from rules.public.sheets import SKILLS
from scenarios.format.fields import key_of
from scenarios.format.problems import Where

type Role = Literal["value", "id", "open", "add", "button"]

NOUNS = {"people": "person", "enemies": "enemy", "phasers": "bank", "start": "starting value"}
HOLDERS = ("ScenarioModel", "ShipModel", "PersonModel", "DeckModel")  # of actions and effects
# A grid's columns and their least widths, the most wanted first. Any other table shows its first fields.
COLUMNS: dict[tuple[str, str], dict[str, int]] = {
    ("ScenarioModel", "ships"): {"name": 13, "like": 11, "side": 8, "count": 5, "officers": 12, "hull": 5},
    ("ScenarioModel", "people"): {"name": 12, "like": 9, "side": 8, "ship": 8, "deck": 8, "at": 6, "count": 5},
    ("ScenarioModel", "weapons"): {"name": 14, "like": 12, "damage": 8, "skill": 16},
    ("ScenarioModel", "decks"): {"name": 14, "like": 12, "ship": 10, "map": 14},
    ("ScenarioModel", "objectives"): {"text": 26, "met": 14, "failed": 14},
    ("ScenarioModel", "events"): {"when": 24, "do": 30},
    ("ScenarioModel", "positions"): {"between": 26, "range": 11, "facing": 10},
    **{(owner, "actions"): {"name": 14, "like": 12, "check": 22, "dc": 4} for owner in HOLDERS},
    **{(owner, "effects"): {"name": 14, "like": 12, "bonus": 5, "dc": 4} for owner in (*HOLDERS, "ActionModel")},
    ("ScenarioModel", "scenes"): {"title": 16, "like": 10, "next": 8, "won": 8, "lost": 8, "ending": 6},
    ("ScenarioModel", "choices"): {"name": 14, "success": 12, "check": 12, "dc": 3, "failure": 12},
    ("Quick", "enemies"): {"like": 13, "count": 5, "name": 10, "temperament": 11, "officers": 16, "raised": 10},
}
# A library file leaves these to the scenario that uses it.
POSTING = {
    "DeckModel": ("ship",),
    "ShipModel": ("side", "count", "reserve"),
    "PersonModel": ("side", "ship", "deck", "at", "reserve"),
}
FILE_ONLY = ("lines",)  # a table of lists, which no form can show. A file keeps what it has
ADDING = {
    "ship": "Pick a class, or type a name for a blank ship.",
    "person": "Type their name.",
    "weapon": "Pick one to change, or type a name for a new one.",
    "deck": "Pick one, or type a name and draw your own.",
    "objective": "Pick one to change, or type what the players read.",
    "event": "Pick one to change, or type a name for it.",
    "scene": "Type its title. Open it for its text and choices, or give it a Like to play a fight.",
    "bank": "Pick the way that it points.",
    "skill": "Type its name.",
}
# The keys that come first. An episode's other keys are for its scenes, so its own page leaves them out.
LEADING = {
    "EpisodeModel": "title summary scenes note ships people weapons effects actions extras tables minutes difficulty",
    "SceneModel": "title speaker picture briefing note actions next won lost ending like",
}
ID = Shape(title="Id", help="What commands, conditions and other entries call it.")
OPEN_WIDTH = 6


@dataclass(slots=True, frozen=True)
class Cell:
    where: Where
    role: Role = "value"
    shape: Shape = field(default=UNKNOWN, compare=False)
    title: str = field(default="", compare=False)
    width: int = field(default=0, compare=False)  # none for a cell that has its row to itself


@dataclass(slots=True)
class FormRow:
    """With no cells it is a heading, over `columns` if there are any, or else a blank line."""

    label: str = ""
    cells: list[Cell] = field(default_factory=list)
    indent: int | None = None  # the width of the label, where it is not the page's
    columns: list[tuple[str, int]] = field(default_factory=list)
    entry: Where = ()  # what removing the row removes

    @property
    def in_grid(self) -> bool:
        return bool(self.cells and self.cells[0].width)


def noun_of(where: Where) -> str:
    """What one of a collection is called."""
    key = key_of(str(where[-1]))
    return (
        NOUNS.get(key)
        or dict.fromkeys(("do", "plan", "success", "failure"), "command").get(key)
        or key.removesuffix("s")
    )


def page_rows(draft: Draft, page: Where, width: int) -> list[FormRow]:
    rows = list(_table(draft, page, width))
    if page and draft.shape.at(page[:-1]).form == "entries":
        rows.insert(
            int(bool({"name", "title"} & draft.shape.at(page).fields.keys())),
            FormRow(ID.title, [Cell(page, "id", ID, ID.title)]),
        )
    return rows


def _table(draft: Draft, where: Where, width: int) -> Iterator[FormRow]:
    shape, own = draft.shape.at(where), draft.own(where)
    given = {key_of(key): key for key in own} if isinstance(own, dict) else {}
    for key, spelled in given.items():
        if key not in shape.fields:
            yield FormRow(spelled, [Cell((*where, spelled), title=spelled)], entry=(*where, spelled))
    hidden = POSTING.get(shape.model, ()) if draft.kind != "scenarios" else ()
    leading = LEADING.get(shape.model, "name").split()
    if shape.model == "EpisodeModel":
        hidden = tuple(key for key in shape.fields if key not in leading)
    for key in [
        *(key for key in leading if key in shape.fields),
        *sorted((key for key in shape.fields if key not in leading), key=lambda key: key == "skills"),
    ]:
        inner, place = shape.fields[key], (*where, key)
        fitting = isinstance(draft.own(place), (list if inner.form == "list" else dict, type(None)))
        if key == "name" and not where:
            inner = replace(inner, help="What the table sees. It also names a new file.")
        if key in FILE_ONLY or (key in hidden and key not in given):
            continue
        if inner.one_cell or not fitting:
            yield FormRow(inner.title, [Cell(place, "value", inner, inner.title)])
        elif inner.form == "table" and (not where or key == "tables") and draft.kind == "scenarios":
            yield FormRow(inner.title, [Cell(place, "open", inner, inner.title)])
        elif inner.form == "table":
            yield FormRow(inner.title)
            yield from _table(draft, place, width)
        elif inner.item.one_cell:
            yield from _lines(draft, place, inner)
        else:
            yield from _grid(draft, place, inner, width)


def keys_of(draft: Draft, where: Where) -> list[str | int]:
    value = draft.value(where)
    return list(value) if isinstance(value, dict) else list(range(len(value))) if isinstance(value, list) else []


def _add_cell(where: Where, shape: Shape) -> Cell:
    lines = shape.form == "list" and shape.item.one_cell and noun_of(where) != "command"
    noun = "condition" if lines else noun_of(where)
    return Cell(
        where,
        "add",
        replace(shape, help=ADDING.get(noun, shape.help)),
        f"Add {'an' if noun[0] in 'aeiou' else 'a'} {noun}",
    )


def _lines(draft: Draft, where: Where, shape: Shape) -> Iterator[FormRow]:
    """A row for each value of a list of sentences, or of entries such as skills."""
    keys, listed = keys_of(draft, where), shape.form == "list"
    if where[-1] == "skills":
        keys = list({key_of(str(key)): key for key in [*SKILLS, *keys]}.values())
    if keys and not listed:
        yield FormRow(shape.title)
    item = Shape(shape.item.form, help=shape.help, low=shape.item.low, high=shape.item.high, long=listed)
    for key in keys:
        title = (
            shape.title if listed else str(key).replace("_", " ").capitalize() if item.form == "number" else str(key)
        )
        yield FormRow("" if listed and key else title, [Cell((*where, key), "value", item, title)], entry=(*where, key))
    yield FormRow("" if keys else shape.title, [_add_cell(where, shape)])
    if keys and not listed:
        yield FormRow()


def _grid(draft: Draft, where: Where, shape: Shape, width: int) -> Iterator[FormRow]:
    keys, item, add = keys_of(draft, where), shape.item, _add_cell(where, shape)
    if not keys:
        yield FormRow(shape.title, [add])
        return
    owner = draft.shape.at(where[:-1]).model
    choices = (owner, where[-1]) == ("SceneModel", "actions")
    owner = "ScenarioModel" if owner in LEADING else owner
    named = shape.form == "entries" and owner == "ScenarioModel"
    indent = (
        min(max(cell_len(str(key)) + 2 for key in [*keys, "a" * 6]), width // 6)
        if named
        else 0
        if owner in ("ScenarioModel", "CrewModel", "Quick")
        else None
    )
    opens = shape.form == "entries"
    columns = _columns(
        owner, "choices" if choices else str(where[-1]), item, width - (indent or 0) - OPEN_WIDTH * opens
    )
    if indent is not None:
        yield FormRow(shape.title)
    fields = [(path, item.at(path), span) for path, span in columns]
    titles = [(inner.title, span) for _, inner, span in fields]
    yield FormRow(shape.title if indent is None else "Id" * named, indent=indent, columns=titles)
    for key in keys:
        place = (*where, key)
        cells = [Cell((*place, *path), "value", inner, inner.title, span) for path, inner, span in fields]
        if opens:
            cells.append(Cell(place, "open", item, str(key), OPEN_WIDTH))
        yield FormRow(str(key) if named else "", cells, indent, entry=place)
    yield FormRow("", [add], indent)
    if indent is not None:
        yield FormRow()


def _columns(owner: str, key: str, item: Shape, room: int) -> list[tuple[Where, int]]:
    wanted: dict[Where, int]
    if owner == "CrewModel":
        wanted = {("name",): 12, ("stations",): 11} | {("bridge", each): 3 for each in item.fields["bridge"].fields}
    elif named := COLUMNS.get((owner, key)):
        wanted = {(each,): span for each, span in named.items() if each in item.fields}
    else:
        return [((each,), 9) for each, shape in item.fields.items() if shape.one_cell]
    # A table with no page of its own must show every column, however narrow.
    while len(wanted) > 1 and sum(wanted.values()) + len(wanted) > room and key not in ("positions", "enemies"):
        wanted.popitem()
    stretching = [path for path in wanted if item.at(path).form != "number"]
    more = min((room - sum(wanted.values()) - len(wanted)) // len(stretching), 24)
    return [(path, max(3, span + more * (path in stretching))) for path, span in wanted.items()]
