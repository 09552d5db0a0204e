"""What officers and enemy commanders say. It follows from events that the side has seen, and rolls no dice."""

import re
from functools import cache
from importlib.resources import files
from typing import NamedTuple
from zlib import crc32

import tomli

from bridge import preferences
from rules.public.game import View
from rules.public.sheets import AFT, FORE, OFFLINE, Occasion, hostile
from rules.public.words import PLAYERS, Act, Damaged, Deed, Event, Ref, Rolled, Station

PREFERENCE, OFF = "voices", "off"
BLANK = re.compile(r"\{(us|them|system)\}")
SYSTEM_NAMES = {"impulse": "impulse drive", "warp": "warp drive"}

OUR_DEEDS = {
    Act.SHIELDS_UP: (Occasion.RAISED, Station.SHIELDS),
    Act.LAUNCHES: (Occasion.LAUNCHED, Station.TACTICAL),
    Act.JAMS: (Occasion.JAMMED, Station.SENSORS),
    Act.REROUTES: (Occasion.REROUTED, Station.ENGINEERING),
    Act.BEAMS: (Occasion.BEAMED, Station.ENGINEERING),
}
THEIR_DEEDS = {
    Act.ARRIVES: (Occasion.CONTACT, Station.SENSORS),
    Act.FLEES: (Occasion.RUNNING, Station.HELM),
    Act.DESTROYED: (Occasion.KILL, Station.TACTICAL),
}
LAST_WORDS = {
    Act.DESTROYED: Occasion.DESTROYED,
    Act.SURRENDERED: Occasion.SURRENDERS,
    Act.ESCAPED: Occasion.LEAVES,
    Act.WARPED: Occasion.LEAVES,
}


class Remark(NamedTuple):
    speaker: str
    words: str
    theirs: bool  # it comes from another side's ship
    parting: bool  # last words, which come before the news

    def __str__(self) -> str:
        return f"{self.speaker}: “{self.words}”"


class Opening(NamedTuple):
    """A chance to speak, for the officer at a station of ours or, with no station, for another ship's commander."""

    occasion: Occasion
    ship: str
    other: str = ""
    station: str = ""
    system: str = ""


def are_on() -> bool:
    return preferences.recall(PREFERENCE) != OFF


def switch(on: bool) -> str:
    """The result says how things now stand."""
    preferences.remember(PREFERENCE, "on" if on else OFF)
    return "Officers and commanders speak." if on else "Voices are off."


@cache
def bundled() -> dict[str, dict[str, list[str]]]:
    return tomli.loads((files("scenarios") / "bundled/voices/lines.toml").read_text(encoding="utf-8"))


def _by_us(deed: Deed, ship: str) -> list[Opening]:
    other = deed.target.id if deed.target else ""
    match deed.act:
        case Act.UNNERVES:
            return [Opening(Occasion.HAILED, other, ship)]
        case Act.MANEUVERS if deed.arcs == (FORE, AFT):
            return [Opening(Occasion.ASTERN, ship, other, Station.HELM)]
        case Act.SYSTEM_DAMAGED if deed.amount == OFFLINE:
            return [Opening(Occasion.OFFLINE, ship, other, Station.ENGINEERING, deed.system)]
        case Act.REPAIRS if not deed.amount:
            return [Opening(Occasion.REPAIRED, ship, other, Station.ENGINEERING, deed.system)]
        case act if act in OUR_DEEDS:
            occasion, station = OUR_DEEDS[act]
            return [Opening(occasion, ship, other, station, deed.system)]
    return []


def _by_them(deed: Deed, ship: str, ours: str) -> list[Opening]:
    if deed.act is Act.LAUNCHES and deed.target and deed.target.side == PLAYERS:
        return [Opening(Occasion.INCOMING, deed.target.id, ship, Station.SENSORS)]
    openings = [Opening(LAST_WORDS[deed.act], ship, ours)] if deed.act in LAST_WORDS else []
    if deed.act in THEIR_DEEDS and hostile(deed.side, PLAYERS):
        occasion, station = THEIR_DEEDS[deed.act]
        openings.append(Opening(occasion, ours, ship, station))
    return openings


def _openings(event: Event, view: View) -> list[Opening]:
    ours = next((ship.id for ship in view.contacts if ship.side == PLAYERS and _crew(view, ship.id)), "")
    match event:
        case Damaged(broke=True, screen=ship):
            side = view.contact(ship).side if ship != event.ship and ship in view.world.ships else event.side
            if side == PLAYERS:
                return [Opening(Occasion.BARE, ship, event.source.id if event.source else "", Station.SHIELDS)]
            report = [Opening(Occasion.BREACH, ours, ship, Station.SENSORS)]
            return [
                *(report if hostile(side, PLAYERS) else ()),
                Opening(Occasion.EXPOSED, ship, ours),
            ]
        case Rolled(side=side, source=source, target=target) if side == PLAYERS and source and target:
            if event.action == "hail" and not event.success:
                return [Opening(Occasion.SCORNS, target.id, source.id)]
            if event.action == "scan" and event.success:
                return [Opening(Occasion.SCANNED, source.id, target.id, Station.SENSORS)]
        case Deed(ship=ship) if ship and event.audience != "gm":
            if ship.side == PLAYERS:
                return _by_us(event, ship.id)
            return _by_them(event, ship.id, ours) if event.who is None or event.act not in LAST_WORDS else []
    return []


def _crew(view: View, ship: str) -> dict[str, str]:
    """The name at each station. Those on the bridge come first, but a ship that has left keeps its voices."""
    serving = view.contact(ship).officers
    posted = sorted((each for each in view.world.people.values() if each.ship == ship), key=lambda p: p.id in serving)
    return {station: each.name for each in posted for station in each.stations}


def _names_then(event: Event) -> dict[str, str]:
    """By id. A ship may since have hidden or been renamed, and an old line must not change."""
    match event:
        case Deed():
            named = [event.ship, event.target]
        case Rolled():
            named = [event.source, event.target]
        case Damaged():
            named = [event.source, Ref(event.screen, event.screen_name), Ref(event.ship, event.name)]
        case _:
            named = []
    return {each.id: each.name for each in named if each and each.id and each.name}


def _spoken(opening: Opening, event: Event, view: View) -> Remark | None:
    ships = view.world.ships
    if (ship := ships.get(opening.ship)) is None:
        return None
    names = {id: each.name for id, each in ships.items()} | _names_then(event)
    if opening.station:
        speaker = _crew(view, ship.id).get(opening.station, "")
    elif any(each.kind == "jam" and each.ship == ship.id for each in view.effects):
        return None
    else:
        speaker = f"{ship.commander} ({names[ship.id]})" if ship.commander and ship.side != PLAYERS else ""
    lines = ship.lines.get(opening.occasion, bundled()["officers" if opening.station else ship.voice][opening.occasion])
    if not speaker or not lines:
        return None
    # Each round moves one line on, so that the same occasion does not bring the same words twice running.
    line = lines[(crc32(f"{view.title} {opening.ship} {opening.other}".encode()) + event.round) % len(lines)]
    system = SYSTEM_NAMES.get(opening.system, opening.system)
    blanks = {"us": names[ship.id], "them": names.get(opening.other, "the enemy"), "system": system}
    parting = opening.occasion in LAST_WORDS.values()
    return Remark(speaker, BLANK.sub(lambda found: blanks[found[1]], line), not opening.station, parting)


def remarks(event: Event, view: View) -> list[Remark]:
    """What is said about an event, unless voices are off."""
    openings = _openings(event, view) if isinstance(event, Damaged | Deed | Rolled) else []
    return [said for each in openings if are_on() and (said := _spoken(each, event, view))]
