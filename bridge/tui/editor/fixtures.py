"""What stands on a deck's map in a draft: people, consoles, areas and the generator."""

from typing import NamedTuple

from bridge.tui.deckplan.scenery import CONSOLE, GENERATOR
from bridge.tui.deckplan.tiles import Art
from bridge.tui.deckplan.tokens import SOMEONE
from bridge.tui.editor import entries, grids, tree
from bridge.tui.editor.drafts import Draft
from bridge.tui.editor.layout import keys_of
from bridge.tui.editor.scenes import scene_at
from bridge.tui.editor.tree import Data
from rules.public.decks import Area, written
from rules.public.sheets import Square
from rules.public.words import fold, keyword, printable
from scenarios.format.fields import read_square, square_of
from scenarios.format.problems import Where
from scenarios.library import catalog
from scenarios.library.naming import unused


def edge(area: Area, width: int, height: int) -> list[Square]:
    """As much of it as is on a map of this size."""
    return [(x, y) for x, y in grids.outline(area.start, area.end) if x < width and y < height]


class Candidate(NamedTuple):
    """One of the encounter's people, or else, with no id, an entry of the library."""

    label: str
    id: str = ""


def square_in(value: object) -> Square | None:
    try:
        return square_of(read_square(value))
    except ValueError:
        return None


def deck_of(draft: Draft, entry: Where) -> Where | None:
    """The deck that holds this entry, or else the one that it names."""
    for depth in range(len(entry), -1, -1):
        if "map" in draft.shape.at(entry[:depth]).fields:
            return entry[:depth]
    name = fold(str(draft.value((*entry, "deck"))))
    decks = _entries(draft, (*scene_at(entry), "decks"))
    return next((deck for deck in decks if fold(str(deck[-1])) == name), None)


def _entries(draft: Draft, collection: Where) -> list[Where]:
    return [(*collection, id) for id in keys_of(draft, collection)]


def _name(draft: Draft, entry: Where) -> str:
    return printable(str(draft.value((*entry, "name")) or entry[-1]))


def tokens(draft: Draft, deck: Where) -> dict[Square | None, tuple[Art, str]]:
    """How each looks, and what it is called."""
    found = {square_in(draft.value((*deck, "generator"))): (GENERATOR, "the gravity generator")}
    scene = scene_at(deck)
    for token, owner, key in (CONSOLE, scene, "actions"), (CONSOLE, deck, "actions"), (SOMEONE, scene, "people"):
        for entry in _entries(draft, (*owner, key)):
            if deck_of(draft, entry) == deck:
                found[square_in(draft.value((*entry, "at")))] = token, _name(draft, entry)
    return found


def areas(draft: Draft, deck: Where) -> list[Area]:
    found = []
    for entry in _entries(draft, (*deck, "areas")):
        start, end = (square_in(draft.value((*entry, corner))) for corner in ("from", "to"))
        if start and end:
            found.append(Area(_name(draft, entry), start, end))
    return found


def _with_entry(draft: Draft, collection: Where, word: str, table: Data) -> Data:
    id = unused(word, {keyword(str(key)) for key in keys_of(draft, collection)})
    return draft.with_value((*collection, id), table)


def with_area(draft: Draft, deck: Where, start: Square, end: Square) -> Data:
    return _with_entry(draft, (*deck, "areas"), "area", {"from": written(start), "to": written(end)})


def with_console(draft: Draft, deck: Where, square: Square) -> Data:
    on_deck = {"deck": deck[-1]} if deck else {}
    console = {
        "name": "Use the console",
        **on_deck,
        "at": written(square),
        "success": ["narrate The screen lights up."],
    }
    return _with_entry(draft, (*scene_at(deck), "actions"), "console", console)


def candidates(draft: Draft, deck: Where) -> list[Candidate]:
    """A scene may place any of the party, its ship's officers too."""
    scene, names = scene_at(deck), dict[str, str]()
    for ship in _entries(draft, ("ships",)) if scene else ():
        crew = draft.inheritance.entry("crews", draft.value((*ship, "officers"))).get("people", {})
        names |= {id: printable(sheet.get("name", id)) for id, sheet in crew.items()}
    for entry in (*_entries(draft, ("people",)), *_entries(draft, (*scene, "people"))):
        names.setdefault(str(entry[-1]), _name(draft, entry))
    return [Candidate(name, id) for id, name in names.items()] + [Candidate(name) for name in catalog.known("people")]


def with_person(draft: Draft, deck: Where, who: Candidate, square: Square) -> Data:
    people = (*scene_at(deck), "people")
    entry, data = ((*people, who.id), draft.data) if who.id else entries.add(draft, people, who.label)
    return dict(tree.put(tree.put(data, (*entry, "deck"), deck[-1]), (*entry, "at"), written(square)))
