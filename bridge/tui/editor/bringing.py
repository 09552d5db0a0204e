"""Bringing a group's own maps and crews into the editor, from a file or by pasting."""

import os
import shlex
from contextlib import suppress
from pathlib import Path

from bridge.tui.editor import entries, tree
from bridge.tui.editor.drafts import Draft
from bridge.tui.editor.form import Form
from bridge.tui.editor.layout import keys_of
from bridge.tui.editor.screen import EditingScreen
from bridge.tui.editor.tree import Data
from bridge.tui.kit.canvas import Canvas
from bridge.tui.kit.keys import Key, Shortcut
from bridge.tui.kit.prompts import Entry
from bridge.tui.kit.text import wrapped
from rules.public.words import Refused, Station, keyword
from scenarios.format.fields import key_of
from scenarios.format.problems import Where
from scenarios.importing import ground_sheet, roster, sources, text_map
from scenarios.importing.ground_sheet import SUGGESTED
from scenarios.importing.headings import GRID
from scenarios.importing.imported import Imported
from scenarios.library.catalog import typed_path
from scenarios.library.naming import unused

PEOPLE: Where = ("people",)


def _is_block(text: str) -> bool:
    return len(text.strip().splitlines()) > 1 or "\t" in text.strip()


def _path(text: str) -> Path:
    """A terminal quotes the name of a file that is dropped on it."""
    text = text.strip()
    if not typed_path(text).exists():
        with suppress(ValueError):
            (word,) = shlex.split(text, posix=os.name == "posix")
            return typed_path(word.strip('"'))
    return typed_path(text)


def brought(text: str) -> Imported:
    """A map, a spreadsheet's rows, or the name of a file."""
    return sources.from_text(text) if _is_block(text) else sources.from_file(_path(text))


class ImportScreen(EditingScreen[Imported | None]):
    def __init__(self) -> None:
        super().__init__()
        self.entry = Entry("Import a file", self._import)

    @property
    def prompt(self) -> Entry:
        return self.entry

    def _import(self, text: str) -> None:
        if text:
            self.dismiss(brought(text))

    def press(self, key: Key) -> None:
        if _is_block(key.pasted):
            self._import(key.pasted)
        else:
            super().press(key)

    def shortcuts(self) -> list[Shortcut]:
        return [Shortcut("escape", self.dismiss, "back")]

    def paint_body(self, canvas: Canvas) -> None:
        line, about = canvas.split_down(3)
        self.entry.panel(line, "shields")
        about = about.frame("Help")
        how = "Type the file's name, or drop the file on this window. Or paste a map, or rows from a spreadsheet."
        about.lines([*wrapped(how, about.width), [], *wrapped(sources.KINDS, about.width, "dim")])


def paste(form: Form, text: str) -> str:
    """What became of a map or of rows. Nothing if it is only text, for the cell."""
    if not _is_block(text):
        return ""
    sources.within_limit(len(text))
    draft, cell = form.draft, form.cell
    owners = (page for page in (cell.where[:-1], form.page) if "map" in draft.shape.at(page).fields)
    if (deck := next(owners, None)) is not None and (cell.shape.form == "map" or text_map.is_map(text)):
        imported = text_map.read(text)
        form.typing = None
        form.put((*deck, "map"), imported.data["map"])
        return " ".join(imported.remarks)
    if draft.kind == "crews" and not form.page and cell.where[:1] != ("summary",):
        return _paste_rows(form, text)
    return ""


def _paste_rows(form: Form, text: str) -> str:
    """Rows with names fill the blank rows, and then add more. Rows without go over the cells from the cursor on."""
    draft, cell = form.draft, form.cell
    start = GRID.index(cell.where[2:]) if cell.where[2:] in GRID else 0
    try:
        imported = roster.read(text, GRID[start:])
    except roster.NoHeader:
        imported = roster.read(text)
    people = imported.data["people"]
    ids = list(map(str, keys_of(draft, PEOPLE)))
    onwards = ids[ids.index(str(cell.where[1])) :] if form.in_grid else []
    form.typing, run, posted = None, object(), []
    for id, person in people.items():
        place = _row_for(draft, person) if "name" in person else onwards.pop(0) if onwards else None
        entry = (*PEOPLE, place or unused(id, {keyword(str(key)) for key in keys_of(draft, PEOPLE)}))
        draft.put(entry, tree.laid_over(person, draft.own(entry)), run)
        if place and "name" in person and not draft.inherited(entry) and (new := _id_for(draft, entry, place, id)):
            draft.change(entries.renamed(draft, draft.data, entry, new), PEOPLE, run)
            entry = (*PEOPLE, new)
        if "name" in person and not _stations(draft, entry):
            draft.put((*entry, "stations"), [Station.POST.value], run)
            posted.append(person["name"])
        draft.change(_with_ground_sheets(draft, [entry]), PEOPLE, run)
    form.lay_out()
    filled = (each for each in _everyone(draft) if not _is_blank(draft.value(each)))
    held = [station for each in filled for station in _stations(draft, each)]
    return " ".join([*imported.remarks, *roster.staffing_remarks(posted, held), SUGGESTED])


def _stations(draft: Draft, person: Where) -> list[str]:
    held = draft.value((*person, "stations")) or []
    return [keyword(str(each)) for each in (held if isinstance(held, list) else [held])]


def _is_blank(row: object) -> bool:
    return not any(tree.get(row, (key,)) for key in ("name", "bridge", "like"))


def _id_for(draft: Draft, entry: Where, old: str, wanted: str) -> str:
    """A row that was never saved takes its id from its name, as it does when that is typed."""
    saved = draft.text and tree.get(draft.saved, entry) is not None
    return "" if saved else unused(wanted, {keyword(str(id)) for id in keys_of(draft, PEOPLE) if id != old})


def _row_for(draft: Draft, person: Data) -> str | None:
    """The row that has this name, or else a blank one for this station, or for any if none is given."""
    rows = {str(id): draft.value((*PEOPLE, id)) for id in keys_of(draft, PEOPLE)}
    for id, row in rows.items():
        if keyword(str(tree.get(row, ("name",)) or "")) == keyword(person["name"]):
            return id
    for id, row in rows.items():
        if _is_blank(row) and ("stations" not in person or tree.get(row, ("stations",)) == person["stations"][:1]):
            return id
    return None


def _with_ground_sheets(draft: Draft, people: list[Where]) -> Data:
    """No value that is given or inherited is changed."""
    data = draft.data
    for person in people:
        bridge = draft.value((*person, "bridge"))
        sheet = {key_of(key): value for key, value in bridge.items()} if isinstance(bridge, dict) else {}
        for keys, value in ground_sheet.suggested(sheet).items():
            if draft.own(place := (*person, "ground", *keys)) is None and draft.inherited(place) is None:
                data = tree.put(data, place, value)
    return data


def _everyone(draft: Draft) -> list[Where]:
    return [()] if draft.kind == "people" else [(*PEOPLE, id) for id in keys_of(draft, PEOPLE)]


def suggest_ground_sheets(form: Form) -> None:
    """For the person whose page it is, or else for everyone."""
    data = _with_ground_sheets(form.draft, [form.page[:2]] if form.page[1:] else _everyone(form.draft))
    if data == form.draft.data:
        raise Refused("the bridge sheet suggests nothing that the ground sheet lacks.")
    form.draft.change(data, form.cell.where)
    form.lay_out()
    form.notice = "The blanks of the ground sheet now follow from the bridge sheet. Ctrl+Z takes that back."


def complete_new_crew(draft: Draft) -> str:
    """As a crew is first saved, those with no numbers for the ground get some. The result says so."""
    if draft.kind != "crews" or draft.text:
        return ""
    numbers = ("skills", *ground_sheet.ATTRIBUTES)
    bare = [each for each in _everyone(draft) if not any(draft.own((*each, "ground", key)) for key in numbers)]
    before = draft.data
    draft.change(_with_ground_sheets(draft, bare), PEOPLE)
    return "" if draft.data is before else f" {SUGGESTED}"
