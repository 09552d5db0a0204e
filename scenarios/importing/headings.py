"""What a spreadsheet's headings and stations stand for."""

import re
from collections.abc import Iterable

from rules.base.orders import STATIONS_AND_POST
from rules.base.words import fold
from rules.state.people import ATTRIBUTES, BONUSES, RANKS, SKILLS

type Place = tuple[str, ...]  # keys from the top of a person's table

NAME: Place = ("name",)
STATIONS: Place = ("stations",)
GRID = (NAME, STATIONS, *(("bridge", key) for key in BONUSES + RANKS))  # the columns of the editor's grid
BRIDGE = {key: ("bridge", key) for key in BONUSES + RANKS}
GROUND: dict[str, Place] = {
    **{key: ("ground", key) for key in (*ATTRIBUTES, "strength", "resistance", "armor", "speed", "weapon")},
    **{key.replace("_", " "): ("ground", "skills", key) for key in SKILLS},
}
OTHER_WORDS: dict[str, Place] = {
    **dict.fromkeys(("name", "character", "character name", "char name", "full name", "officer", "pc"), NAME),
    **dict.fromkeys(("crew member", "officer name", "pc name", "names"), NAME),
    **dict.fromkeys(("player", "player name", "played by"), ("player",)),
    **dict.fromkeys(("station", "stations", "station s", "stn", "post", "position", "role"), STATIONS),
    "mind": BRIDGE["intelligence"],
    "comms": BRIDGE["communication"],
    "communications": BRIDGE["communication"],
    "medical": BRIDGE["medicine"],
    "armour": GROUND["armor"],
}
QUALIFIER = re.compile(r" (bonus|mod|modifier|rank|ranks|skill)$")
POSTS = {station.value: station.value for station in STATIONS_AND_POST}
OTHER_POSTS = {"pilot": "helm", "helmsman": "helm", "science": "sensors", "weapons": "tactical", "gunner": "tactical"}
SHORTEST = 3


def _words(text: str) -> str:
    return " ".join(re.findall(r"[^\W_]+", fold(text[:100])))


def _completed(start: str, words: Iterable[str]) -> str:
    """The one word that begins so, if there is one."""
    found = [word for word in words if word.startswith(start)]
    return found[0] if len(found) == 1 and len(start) >= SHORTEST else ""


def place_of(heading: str) -> Place:
    """Nothing for a heading that we do not know. A word that both sheets have is the bridge's, as DEX and INT are."""
    words = QUALIFIER.sub("", _words(heading)).removeprefix("bridge ")
    if words.startswith("ground "):
        return GROUND.get(words.removeprefix("ground ").removeprefix("skills "), ())
    known = GROUND | BRIDGE | OTHER_WORDS
    return known.get(words) or BRIDGE.get(_completed(words, BRIDGE)) or GROUND.get(_completed(words, GROUND), ())


def places_of(headings: list[str]) -> list[Place]:
    """Of two columns for one thing, DEX mod is taken before DEX, Character before Name, and else the first."""
    places = list(map(place_of, headings))
    best: dict[Place, int] = {}
    for column in sorted(range(len(headings)), key=lambda column: not _is_exact(headings[column])):
        best.setdefault(places[column], column)
    return [place if best[place] == column else () for column, place in enumerate(places)]


def _is_exact(heading: str) -> bool:
    words = _words(heading)
    return bool(QUALIFIER.search(words)) or words.startswith(("character", "station"))


def stations_in(cell: str) -> tuple[list[str], list[str]]:
    """The stations that a cell names, and whatever in it is none."""
    held, strange = [], []
    for part in re.split(r"(?i)[,;/&+|]|\band\b", cell):
        words = _words(part).split()
        posts = (OTHER_POSTS.get(word) or _completed(word, POSTS) for word in words)
        if found := [post for post in posts if post]:
            held += found
        elif words and words != ["none"]:
            strange.append(part.strip())
    return list(dict.fromkeys(held)), strange
