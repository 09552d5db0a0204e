"""Objectives, events, conditions and commands to start from, written with the encounter's own ids."""

from collections.abc import Iterator

from bridge.tui.editor.drafts import Draft
from bridge.tui.editor.layout import keys_of
from bridge.tui.editor.scenes import titles
from bridge.tui.editor.tree import Data
from rules.public.sheets import hostile
from rules.public.words import PLAYERS, fold, printable

MOST_NAMED = 6  # ships of one kind for which examples are written


def sides(draft: Draft) -> list[str]:
    places = [(section, id, "side") for section in ("ships", "people") for id in keys_of(draft, (section,))]
    used = [printable(fold(str(side))) for place in places if (side := draft.value(place))]
    return list(dict.fromkeys([PLAYERS, *used, "enemies", "neutral"]))


def _ships(draft: Draft) -> tuple[list[str], list[str]]:
    """The ids of the ships that the players would protect, and of those that they would fight."""
    friends: list[str] = []
    foes: list[str] = []
    for key in keys_of(draft, ("ships",)):
        side, count = (draft.value(("ships", key, each)) for each in ("side", "count"))
        id = printable(str(key)) + ("" if count == 1 else "-1")
        (foes if hostile(PLAYERS, fold(str(side))) else friends).append(id)
    return friends[:MOST_NAMED], foes[:MOST_NAMED]


def _called(draft: Draft, id: str) -> str:
    """A ship's name, for text that the players will read."""
    key = id if draft.value(("ships", id)) else id.removesuffix("-1")
    name = printable(str(draft.value(("ships", key, "name")) or key))
    return name if key == id else f"{name} 1"


def _decks(draft: Draft) -> list[str]:
    return [printable(str(id)) for id in keys_of(draft, ("decks",))[:MOST_NAMED]]


def lines(draft: Draft, key: str) -> list[tuple[str, str]]:
    """Examples for the field with this key, and what each means."""
    (friends, foes), decks = _ships(draft), _decks(draft)
    ships = foes + friends
    if key == "start":
        damaged = [(f"{id}.damage.impulse = 1", "A system starts damaged, 1 to 3.") for id in ships]
        return [(f"{id}.hull = 20", "It starts with this much hull.") for id in ships] + damaged
    if key == "plan":
        return [(f"scan {id}", "The autopilot scans it.") for id in foes]
    onward = [(f"scene {id}", f"The story goes on to {title or id}.") for id, title in titles(draft)]
    if onward and key in ("success", "failure"):
        return [
            *onward,
            ("narrate {actor} finds it.", "What comes of it."),
            ("set flags.trust +1", "It is remembered."),
        ]
    if key == "do":
        return [
            *onward,
            ("narrate The lights go out.", "A line for the log."),
            ("add raider 2 enemies", "Reinforcements: a class, how many, and their side."),
            *((f"surrender {id}", "It gives up.") for id in foes),
            *((f"set {id}.fleeing true", "It runs.") for id in foes),
            *((f"damage {id} 10", "It takes damage.") for id in ships),
            *((f"set {id}.gravity false", "The gravity fails.") for id in decks),
            ("end players", "The fight ends, and this side wins."),
        ]
    if key in ("when", "met", "failed"):
        return [
            ("round >= 3", "From round 3 on."),
            *((f"{id}.hull <= 50%", "It is down to half its hull.") for id in ships),
            *((f"{id}.status = destroyed", "Or escaped, warped, surrendered.") for id in ships),
            *((f"{id}.scanned.{foe}", "The one has scanned the other.") for id in friends[:1] for foe in foes),
            *((f"not {id}.jammed", "Nobody is jamming it.") for id in foes),
            ("field = players", "No enemy is left fighting."),
        ]
    return []


def stories(draft: Draft, key: str) -> dict[str, tuple[str, Data]]:
    """Whole objectives or events, each with its id, by what it says."""
    if key == "objectives":
        return {text: (id, {"text": text} | table) for id, text, table in _objectives(draft)}
    if key == "events":
        return {text: (id, {"when": when, "do": do}) for id, text, when, do in _events(draft)}
    return {}


def _objectives(draft: Draft) -> Iterator[tuple[str, str, Data]]:
    friends, foes = _ships(draft)
    yield "survive", "Survive five rounds", {"met": ["round > 5 or field = players"]}
    yield "win", "Drive off or destroy the enemy", {"met": ["field = players"]}
    for id in friends:
        yield "protect", f"Keep {_called(draft, id)} alive", {"failed": [f"{id}.status = destroyed"]}
    for id in foes:
        yield "destroy", f"Destroy {_called(draft, id)}", {"met": [f"{id}.status = destroyed"]}
    for us in friends[:1]:
        for id in foes + friends[1:]:
            yield "scan", f"Scan {_called(draft, id)}", {"met": [f"{us}.scanned.{id}"], "plan": [f"scan {id}"]}
        yield "escape", "Get away", {"met": [f"{us}.status = warped or {us}.status = escaped"]}


def _events(draft: Draft) -> Iterator[tuple[str, str, list[str], list[str]]]:
    friends, foes = _ships(draft)
    arrival = [f"add raider 1 {next(each for each in sides(draft) if hostile(PLAYERS, each))}"]
    yield "help", "Reinforcements come in round 3", ["round >= 3"], arrival
    yield "news", "Something is said in round 2", ["round >= 2"], ["narrate A voice breaks in on every channel."]
    for id in foes:
        name, halved = _called(draft, id), [f"{id}.hull <= 50%"]
        yield "flight", f"{name} flees at half hull", halved, [f"set {id}.fleeing true"]
        yield "yield", f"{name} surrenders at half hull", halved, [f"surrender {id}"]
        calling = ["round >= 3", f"{id}.status = active", f"not {id}.jammed"]
        yield "call", f"{name} calls for help in round 3, unless it is jammed", calling, arrival
        for us in friends[:1]:
            secret = [f"narrate {name} is not what it seems.", f"reveal {id} hull"]
            yield "secret", f"A scan of {name} finds a secret", [f"{us}.scanned.{id}"], secret
    for id in _decks(draft):
        yield "zero-g", f"The gravity fails on {id}", ["round >= 2"], [f"set {id}.gravity false"]
