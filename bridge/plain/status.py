"""How things stand, in words."""

from collections.abc import Iterator

from bridge.plain.deck import deck_lines
from rules.away.view import deck_views, ground_order
from rules.core.words import listed, signed
from rules.starship import intel
from rules.starship.changes import damage_word
from rules.starship.describe import countdown_text, effect_text
from rules.starship.state import ACTIVE, BAND_NAMES, Ship
from rules.view import Contact, View
from rules.world import DRAW


def turn_line(view: View) -> str:
    if view.winner:
        return f"The fight is over: {'a draw' if view.winner == DRAW else f'won by {view.winner}'}."
    actor = view.actor
    when = f"Round {view.round}, {'ground round' if view.on_ground else f'segment {view.segment}'}"
    if actor is None:
        return f"{when}: the turn of someone out of sight."
    post = "" if view.on_ground else f", {listed(actor.stations)}"
    return f"{when}: {actor.name}'s turn ({actor.id}{post})."


def _sheet(view: View, ship: Ship) -> Iterator[str]:
    def now(name: str) -> object:
        return view.fact(ship.id, name)

    shields = f"shields {ship.shields} of {ship.max_shields}, {'up' if ship.raised else 'down'}"
    yield f"hull {ship.hull} of {ship.max_hull}; {shields}; SR {now('sr')}, WR {now('wr')}"
    yield f"impulse {now('impulse')}, warp {now('warp')}; weapons: {now('weapons')}; torpedoes {ship.torpedoes}"
    if damage := [f"{system} {damage_word(level)}" for system, level in ship.damage.items() if level]:
        yield ", ".join(damage)
    if ship.lock_target:
        yield f"lock {signed(ship.lock)} on {view.contact(ship.lock_target).name}"
    if ship.warp_round is not None:
        yield f"warps out as round {ship.warp_round} ends"
    if view.gm and ship.note:
        yield f"note: {' '.join(ship.note.split())}"


def _dossier(view: View, ship: Contact) -> Iterator[str]:
    readings = view.readings(ship.id)
    for item, text, reading in intel.dossier(readings):
        yield f"{text} (round {reading.round})" if item != "type" else text
    if not readings:
        yield "not scanned"


def _bearings(view: View, ship: Contact) -> Iterator[str]:
    for own in view.fleet:
        if own.side == view.side and own.status == ACTIVE and own.id != ship.id:
            arcs = f"its {ship.facing[own.id]} to our {own.facing[ship.id]}"
            dcs = f"DC {view.attack_dc(own.id, ship.id)} to hit it, {view.attack_dc(ship.id, own.id)} to hit us"
            yield f"{BAND_NAMES[own.ranges[ship.id]]} from {own.name}, {arcs}; {dcs}"
    if ship.reinforced:
        yield f"reinforced {ship.reinforced}"
    if ship.covering:
        yield f"covering {view.contact(ship.covering).name}"
    if ship.fleeing or ship.pursuing:
        yield "fleeing" if ship.fleeing else f"pursuing {view.contact(ship.pursuing).name}"


def _ships(view: View) -> Iterator[str]:
    for ship in view.contacts:
        yield f"Ship {ship.name} ({ship.id}, {ship.side}){'' if ship.status == ACTIVE else f': {ship.status}'}"
        if ship.status == ACTIVE:
            own = view.own_ship(ship.id)
            known = _sheet(view, own) if own else _dossier(view, ship)
            yield from (f"  {line}" for line in (*known, *_bearings(view, ship)))


def status(view: View) -> Iterator[str]:
    yield turn_line(view)
    if view.order:
        yield "Order: " + ", ".join(view.character(each).name for each in view.order) + "."
    if on_decks := ground_order(view):
        yield "Ground order: " + ", ".join(view.character(each).name for each in on_decks) + "."
    for goal in view.objectives:
        yield f"{'Optional' if goal.optional else 'Objective'} ({goal.state}): {goal.text}"
    yield from _ships(view)
    for scene in deck_views(view):
        yield from deck_lines(scene)
    for number, countdown in enumerate(view.countdowns, 1):
        yield f"Countdown {number}: {countdown_text(view, countdown)}."
    for number, effect in enumerate(view.effects, 1):
        yield f"Effect {number}: {effect_text(view, effect)}."
    for person in view.crew:
        if person.orders:
            yield f"Orders for {person.name}, from {person.orders[0]}: “{person.orders[1]}”"
    if view.modifier:
        yield f"The next DC or Difficulty is {signed(view.modifier)}."
    for note in view.notes:
        yield f"GM's note: {' '.join(note.split())}"
