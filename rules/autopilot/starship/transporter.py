"""Sending boarders across, and bringing them home."""

from collections.abc import Iterator
from typing import NamedTuple

from rules.autopilot.starship.aims import URGENT
from rules.autopilot.starship.estimates import seems_shielded
from rules.autopilot.starship.picture import Option, Picture
from rules.base.words import fold
from rules.state.people import Person
from rules.state.ships import OFFLINE

OFFICERS_IN_A_PARTY = 2


class Trip(NamedTuple):
    far_end: str
    args: tuple[str, ...]
    why: str


def next_trip(picture: Picture) -> Trip | None:
    view = picture.view
    if not view.deck_ships or view.at_warp:
        return None
    crew = [each for each in view.crew if not each.relieves and not each.gone]
    return _planned(picture, crew) or _rescue(picture, crew) or _boarding(picture, crew)


def _planned(picture: Picture, crew: list[Person]) -> Trip | None:
    view, own = picture.view, picture.ship.id
    for place, *names in picture.aims.beams:
        ships = {fold(each): each for each in view.ids_in_the_fight}
        ships |= {fold(deck): ship for deck, ship in view.deck_ships.items() if fold(ship) in ships}
        to = ships.get(fold(place))
        if names:
            named = [each for each in crew if fold(each.id) in map(fold, names) and each.aboard != to]
        elif to == own:
            named = [each for each in crew if each.ship == own and each.aboard != own]
        else:
            named = [] if any(each.aboard == to and view.is_fit(each) for each in crew) else _party(picture, crew)
        going = [each for each in named if to == own or (each.aboard == own and view.is_fit(each))]
        if to and going and (far_end := going[0].aboard if to == own else to) in view.ids_in_the_fight:
            party = [each.id for each in going if each.aboard == going[0].aboard]
            return Trip(far_end, (place, *party), "our mission calls for it")
    return None


def _troops(picture: Picture, crew: list[Person]) -> list[Person]:
    """Those aboard who are armed and have no post."""
    aboard = [each for each in crew if each.aboard == picture.ship.id and not each.deck and not each.stations]
    return [each for each in aboard if each.ground.weapon and picture.view.is_fit(each)]


def _party(picture: Picture, crew: list[Person]) -> list[Person]:
    """The troops, led by the best shots among the officers. Whoever works the transporter stays."""
    operator = picture.bridge.get("engineering") or picture.bridge.get("captain")
    officers = [
        each for each in crew if each.id in picture.ship.officers and each.ground.weapon and each is not operator
    ]
    officers.sort(key=lambda each: -each.ground.coordination - max(each.ground.skills.values(), default=0))
    return _troops(picture, crew) + officers[:OFFICERS_IN_A_PARTY]


def _rescue(picture: Picture, crew: list[Person]) -> Trip | None:
    """A team comes home when it can do no more, or when we are about to leave."""
    view, ship = picture.view, picture.ship
    away = [each for each in crew if each.ship == ship.id and each.deck and each.aboard in view.ids_in_the_fight]
    for first in (each for each in away if each.aboard != ship.id):
        team = [each for each in away if each.aboard == first.aboard]
        if ship.fleeing or ship.warp_round is not None:
            why = "we are leaving, and nobody stays behind"
        elif not any(view.is_fit(each) for each in team):
            why = "the team is down"
        elif not picture.aims.on_a_mission and not any(view.has_work_on(each.deck) for each in team):
            why = "the team's work is done"
        else:
            continue
        return Trip(first.aboard, (ship.id, *(each.id for each in team)), why)
    return None


def _boarding(picture: Picture, crew: list[Person]) -> Trip | None:
    """Troops go once: anyone who has been on a deck has rolled initiative."""
    view, ship = picture.view, picture.ship
    if ship.fleeing or ship.warp_round is not None or picture.aims.beams:
        return None
    troops = [each.id for each in _troops(picture, crew) if not each.ground.initiative_total]
    for foe in picture.foes:
        if troops and foe.id in view.deck_ships.values():
            return Trip(foe.id, (foe.id, *troops), f"{foe.name} lies open to boarders")
    return None


def _is_open(picture: Picture, far_end: str) -> bool:
    view = picture.view
    if friend := view.own_ship(far_end):
        return not (friend.raised and friend.shields)
    return not seems_shielded(view, view.contact(far_end))


def ready_to_beam(picture: Picture) -> Trip | None:
    """The next trip, if nothing but our own shields seems to stand in its way."""
    trip = next_trip(picture)
    manned = "engineering" in picture.bridge or "captain" in picture.bridge
    works = trip and manned and picture.ship.damage["transporter"] < OFFLINE
    return trip if trip and works and _is_open(picture, trip.far_end) else None


def options(picture: Picture) -> Iterator[Option]:
    if trip := ready_to_beam(picture):
        yield URGENT + 2, "beam", trip.args, trip.why


def defence(picture: Picture) -> Iterator[Option]:
    """Any armed officer may have to leave their station."""
    view, officer = picture.view, picture.officer
    for deck, ship in view.deck_ships.items():
        if ship == picture.ship.id and officer.ground.weapon and view.is_overrun(deck):
            yield URGENT / 2, "repel", (deck,), "boarders outnumber our people, and could take the ship"
