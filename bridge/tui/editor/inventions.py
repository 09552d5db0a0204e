"""The tables from which a quick encounter is invented: an enemy, a place, a twist and an objective.

Each of the last three is a part of a scenario. In its text, $us is the players' ship, and $foe the first enemy.
"""

import json
from collections.abc import Sequence
from dataclasses import dataclass, field
from random import Random
from string import Template

from bridge.tui.editor.tree import Data
from rules.public.words import keyword


@dataclass(slots=True, frozen=True)
class Part:
    briefing: str = ""  # for the players
    note: str = ""  # for the GM
    ship: Data = field(default_factory=dict)  # one that it brings, which its text calls $it
    start: Data = field(default_factory=dict)
    events: Data = field(default_factory=dict)
    objectives: Data = field(default_factory=dict)


ENEMIES: tuple[list[Data], ...] = (
    [{"like": "raider", "count": 3, "name": "Tollman", "raised": True}],
    [{"like": "cruiser", "name": "Widow's Portion", "temperament": "aggressive", "raised": True}],
    [{"like": "frigate", "count": 2, "name": "Bailiff", "raised": True}],
    [{"like": "frigate", "name": "Mother Carrow"}, {"like": "fighter", "count": 3, "name": "Chick", "raised": True}],
    [{"like": "torpedo-boat", "count": 2, "name": "Gannet"}, {"like": "scout", "name": "Tattler", "raised": True}],
    [{"like": "cruiser", "name": "Last Argument"}, {"like": "raider", "name": "Footnote", "raised": True}],
)
RANGES = ("short", "medium", "long")

PLACES = {
    "wreck-field": Part(
        "They find you among the hulks of an old battle. Wreckage strikes you each round until you put it astern.",
        ship={"like": "asteroid", "name": "Wreckage", "type": "wreck field", "side": "neutral", "dc": 14},
        events={
            "wreckage": {
                "repeat": True,
                "when": ["round > 1", "$us.facing.$it != aft"],
                "do": ["narrate A dead ship's plating tumbles into you.", "damage $us 2d6 fore"],
            }
        },
    ),
    "flare-star": Part(
        "You meet close over Ember Tam, a star that is due to flare in the third round.",
        events={
            "flare": {
                "when": "round >= 3",
                "do": ["narrate Ember Tam flares.", "damage $us 3d6 aft", "damage $foe 3d6 aft"],
            }
        },
    ),
    "ion-fog": Part(
        "The fog of the Sallowmere has got into your sensors, and something is moving in it.",
        start={"$us.damage.sensors": 1},
    ),
    "gravity-well": Part(
        "The climb out of Old Harrow's gravity has strained your engines, and they were waiting at the top.",
        start={"$us.damage.impulse": 1},
    ),
}

TWISTS = {
    "second-wave": Part(
        note="A raider joins the enemy in round 3, unless their first ship is jammed or beaten by then.",
        ship={"like": "raider", "name": "Latecomer", "side": "enemies", "raised": True, "reserve": True},
        events={
            "second-wave": {
                "when": ["round = 3", "$foe.status = active", "not $foe.jammed"],
                "do": ["narrate Their call is answered.", "add $it"],
            }
        },
    ),
    "saboteur": Part(
        note="A charge goes off in the players' weapons in round 2.",
        events={
            "saboteur": {
                "when": "round >= 2",
                "do": ["narrate A charge goes off in the gun room. Someone aboard set it.", "section $us weapons"],
            }
        },
    ),
    "mutiny": Part(
        note="The first enemy's crew gives up at half hull.",
        events={
            "mutiny": {
                "when": ["$foe.status = active", "$foe.hull <= 50%"],
                "do": ["narrate There is shouting on their channel, and then a new voice yields.", "surrender $foe"],
            }
        },
    ),
    "cracked-grid": Part(
        note="A scan of the first enemy finds a crack in its shields.",
        events={
            "cracked-grid": {
                "when": ["$foe.status = active", "$us.scanned.$foe"],
                "do": ["narrate The scan finds a crack in their shield grid.", "section $foe shields"],
            }
        },
    ),
}

OBJECTIVES = {
    "hold-out": Part(
        "Help is six rounds away.",
        objectives={"hold-out": {"text": "Last six rounds, or drive them off", "met": "round > 6 or field = players"}},
    ),
    "break-through": Part(
        "The vaccine in your hold spoils in eight rounds, and they are in the way.",
        objectives={
            "break-through": {"text": "Beat them within eight rounds", "met": "field = players", "failed": "round > 8"}
        },
    ),
    "ringleader": Part(
        "The ship that leads them is wanted in three systems. Nothing else here matters.",
        objectives={
            "ringleader": {
                "text": "Destroy or capture the ship that leads them",
                "met": "$foe.status = destroyed or $foe.status = surrendered",
                "failed": "$foe.status = escaped or $foe.status = warped",
                "plan": ["pursue $foe", "phasers $foe"],
            }
        },
    ),
    "recorder": Part(
        "A lost surveyor's recorder is adrift here. Read it, and see that nobody else does.",
        ship={"name": "Recorder", "side": "neutral", "hull": 40, "note": "It holds the way through the Tangle."},
        objectives={
            "recorder": {"text": "Scan the recorder", "met": "$us.scanned.$it", "plan": ["scan $it"]},
            "witnesses": {"text": "Drive them off", "met": "field = players"},
        },
    ),
}

TABLES = {"place": PLACES, "objective": OBJECTIVES, "twist": TWISTS}


def invent(random: Random) -> Data:
    """As the quick form's fields."""
    drawn = {key: random.choice(list(table)) for key, table in TABLES.items()}
    return drawn | {"enemies": random.choice(ENEMIES), "range": random.choice(RANGES)}


def woven_in(encounter: Data, parts: Sequence[Part]) -> Data:
    """The encounter with these parts. Its first ship is the players', and its second an enemy."""
    if not parts:
        return encounter
    woven = encounter | {"ships": dict(encounter["ships"])}
    ours, theirs, *_ = ships = woven["ships"]
    names = {"us": ours, "foe": theirs if ships[theirs].get("count", 1) == 1 else f"{theirs}-1"}
    for part in parts:
        if part.ship:
            names["it"] = keyword(part.ship["name"])
            while keyword(names["it"]) in map(keyword, ships):  # a number might be that of one in a counted row
                names["it"] = f"other-{names['it']}"
            ships[names["it"]] = part.ship
        for key in ("briefing", "note"):
            if words := getattr(part, key):
                woven[key] = f"{woven.get(key, '')} {words}".strip()
        for key in ("start", "objectives", "events"):
            if table := getattr(part, key):
                woven[key] = woven.get(key, {}) | json.loads(Template(json.dumps(table)).substitute(names))
    return woven
