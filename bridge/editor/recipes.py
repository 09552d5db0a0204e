"""Objectives, events, conditions and commands to start from, written with the encounter's own ids."""

from bridge.editor.drafts import Draft
from bridge.editor.layout import keys_of
from bridge.editor.tree import Data
from bridge.editor.values import printable
from rules.core.events import PLAYERS
from rules.core.words import fold
from rules.world import hostile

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
    if key == "do":
        return [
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
    friends, foes = _ships(draft)
    found: dict[str, tuple[str, Data]] = {}
    if key == "objectives":
        goals: list[tuple[str, str, Data]] = [
            ("survive", "Survive five rounds", {"met": ["round > 5"]}),
            ("win", "Drive off or destroy the enemy", {"met": ["field = players"]}),
            *(("protect", f"Keep {id} alive", {"failed": [f"{id}.status = destroyed"]}) for id in friends),
            *(("destroy", f"Destroy {id}", {"met": [f"{id}.status = destroyed"]}) for id in foes),
        ]
        for us in friends[:1]:
            goals += [("scan", f"Scan {id}", {"met": [f"{us}.scanned.{id}"], "plan": [f"scan {id}"]}) for id in foes]
            goals.append(("escape", "Get away", {"met": [f"{us}.status = warped or {us}.status = escaped"]}))
        found = {text: (id, {"text": text} | table) for id, text, table in goals}
    if key == "events":
        side = next(each for each in sides(draft) if hostile(PLAYERS, each))
        events = [
            ("help", "Reinforcements come in round 3", "round >= 3", f"add raider 1 {side}"),
            ("news", "Something is said in round 2", "round >= 2", "narrate A voice breaks in on every channel."),
            *(("flight", f"{id} flees at half hull", f"{id}.hull <= 50%", f"set {id}.fleeing true") for id in foes),
            *(("yield", f"{id} surrenders at half hull", f"{id}.hull <= 50%", f"surrender {id}") for id in foes),
            *(
                ("zero-g", f"The gravity fails on {id}", "round >= 2", f"set {id}.gravity false")
                for id in _decks(draft)
            ),
        ]
        found = {text: (id, {"when": [when], "do": [command]}) for id, text, when, command in events}
    return found
