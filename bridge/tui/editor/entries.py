"""Adding to a collection, such as a crew's people or a ship's banks, and copying and renaming what is in one."""

import json
import re
from collections.abc import Iterator
from typing import Any

from bridge.tui.editor import recipes, tree, values
from bridge.tui.editor.drafts import Draft
from bridge.tui.editor.following import followed
from bridge.tui.editor.inheritance import KIND_OF
from bridge.tui.editor.layout import keys_of, noun_of
from bridge.tui.editor.scenes import scene_at, within
from bridge.tui.editor.tree import Data
from rules.public.sheets import WALKABLE, hostile
from rules.public.words import PLAYERS, Refused, Station, fold, keyword
from scenarios.format.fields import key_of, read_id
from scenarios.format.problems import Where
from scenarios.library import catalog
from scenarios.library.naming import slug, unused

# What the table calls an unnamed ship. Its class would give away what only a scan should tell.
CALLSIGNS = ("Alpha", "Bravo", "Charlie", "Delta", "Echo", "Foxtrot", "Golf", "Hotel")
BLANK_MAP = "\n".join(["#" * 16, *["#" + "." * 14 + "#"] * 7, "#" * 16, ""])


def callsign(number: int) -> str:
    return CALLSIGNS[number] if number < len(CALLSIGNS) else f"Contact {number + 1}"


def _taken(draft: Draft, collection: Where, but: str = "") -> set[str]:
    """Ships, people and decks share their ids."""
    shared: list[Where] = [(*scene_at(collection), each) for each in ("ships", "people", "decks")]
    places = shared if collection in shared else [collection]
    return {keyword(str(key)) for place in places for key in keys_of(draft, place) if (place, key) != (collection, but)}


def add(draft: Draft, where: Where, text: str) -> tuple[Where, Data]:
    """The place of the entry that this text makes, and the data with it."""
    shape = draft.shape.at(where)
    item, key = shape.item, str(where[-1])
    value: Any
    if shape.form == "list":
        first = next(iter(item.fields), None)
        value = {first: values.read(item.fields[first], text)} if first else text
        place = (*where, len(keys_of(draft, where)))
    elif item.one_cell:
        name, _, given = text.partition("=")
        value = values.read(item, given) if given.strip() else 1
        place = (*where, key_of(name) if item.form == "number" else name.strip())
    else:
        scene = within(draft, where)
        id, value = recipes.stories(scene, key).get(text) or _table_for(scene, where[len(scene_at(where)) :], text)
        place = (*where, unused(id or noun_of(where), _taken(draft, where)))
    return place, draft.with_value(place, value)


def _table_for(draft: Draft, where: Where, text: str) -> tuple[str, Data]:
    item = draft.shape.at(where).item
    kind = KIND_OF.get(item.model)
    if item.model == "SceneModel":
        return slug(text), {"title": text}
    if not kind:
        return slug(" ".join(text.split()[:2])), {"text": text} if "text" in item.fields else {}
    if draft.kind == "crews" and kind == "people":
        return slug(text), {"name": text, "stations": [Station.POST.value]}
    table: Data = {"like" if keyword(text) in catalog.known(kind) else "name": text}
    ours = [id for id in keys_of(draft, ("ships",)) if draft.value(("ships", id, "side")) == PLAYERS]
    enemy = next(side for side in recipes.sides(draft) if hostile(PLAYERS, side))
    if kind == "ships":
        table["side"] = enemy if ours else PLAYERS
        if ours and "like" in table:
            names = (callsign(number) for number in range(1000))
            table["name"] = text = next(name for name in names if keyword(name) not in _taken(draft, where))
    elif kind == "people":
        aboard = {"ship": ours[0], "stations": [Station.POST.value]} if ours else {}
        table |= next(({"side": enemy} | place for place in _free_squares(draft)), aboard)
    elif kind == "decks" and "like" not in table:
        table["map"] = BLANK_MAP
    return slug(text), table


def _free_squares(draft: Draft) -> Iterator[Data]:
    people = keys_of(draft, ("people",))
    taken = [{key: draft.value(("people", id, key)) for key in ("deck", "at")} for id in people]
    for deck in keys_of(draft, ("decks",)):
        for y, row in enumerate(str(draft.value(("decks", deck, "map")) or "").split()):
            places = ({"deck": deck, "at": f"{x},{y}"} for x, mark in enumerate(row) if mark in WALKABLE)
            yield from (place for place in places if place not in taken)


def duplicate(draft: Draft, entry: Where) -> Where:
    collection, key = entry[:-1], entry[-1]
    form = draft.shape.at(collection).form
    if form == "list":
        place = (*collection, len(keys_of(draft, collection)))
    elif form == "entries" and not draft.shape.at(entry).one_cell:
        place = (*collection, unused(re.sub(r"-\d+$", "", str(key)), _taken(draft, collection)))
    else:
        raise Refused("There can be only one of these.")
    inherited = form == "list" or draft.own(entry) is None
    draft.put(place, draft.value(entry) if inherited else draft.own(entry))
    return place


def remove(draft: Draft, entry: Where) -> None:
    if isinstance(entry[-1], str) and draft.own(entry) is None and draft.inherited(entry) is not None:
        raise Refused("This comes from the entry that this one is like. Change it there, or clear Like.")
    draft.put(entry, None)


def renamed(draft: Draft, data: Data, entry: Where, id: str) -> Data:
    """With another id for this entry, in the same place, and in whatever names it."""
    collection, old = entry[:-1], str(entry[-1])
    try:
        read_id(id)
    except ValueError as reason:
        raise Refused(str(reason)) from None
    if keyword(id) in _taken(draft, collection, but=old):
        raise Refused(f"The id {id} is taken.")
    if tree.get(data, entry) is None:
        raise Refused("This id comes from the entry that this one is like.")
    if len(collection) == 1:
        data = followed(data, key_of(str(collection[0])), old, id, bool(draft.value((*entry, "reserve"))))
    elif (scene := scene_at(collection)) == collection[:-1] and scene:
        inner = followed(
            tree.get(data, scene), key_of(str(collection[-1])), old, id, bool(draft.value((*entry, "reserve")))
        )
        data = tree.put(data, scene, inner)
    table = {id if key == old else key: value for key, value in tree.get(data, collection).items()}
    return dict(tree.put(data, collection, table))


def id_for_name(draft: Draft, entry: Where, name: str) -> str | None:
    """An id follows its name while nothing can depend on it: it was never saved, and nothing else mentions it."""
    old, collection = str(entry[-1]), entry[:-1]
    if not slug(name) or draft.shape.at(collection).form != "entries" or draft.own(entry) is None:
        return None
    if (draft.text and tree.get(draft.saved, entry) is not None) or draft.inherited((*entry, "ship")):
        return None
    was_called = draft.own((*entry, "name"))
    if was_called and not re.fullmatch(rf"{re.escape(slug(str(was_called)))}(-\d+)?", old):
        return None  # the user chose this id
    rest = fold(json.dumps(tree.put(draft.data, entry, None), ensure_ascii=False, default=str))
    if draft.kind == "scenarios" and re.search(rf"\b{re.escape(fold(old))}\b", rest):
        return None
    return unused(slug(name), _taken(draft, collection, but=old))
