"""How things stand, in words."""

from collections.abc import Iterator, Sequence
from itertools import takewhile

from bridge.plain.deck import deck_lines
from rules.public.game import (
    Contact,
    View,
    arc_state,
    commitment_lines,
    countdown_text,
    damage_list,
    deck_views,
    effect_text,
    ground_order,
    lost_contacts,
    named_effect_text,
    rating,
    result_of,
    scans,
    shields_gone,
    threats,
    time_left,
)
from rules.public.sheets import ACTIVE, ARCS, BAND_NAMES, Person, Ship
from rules.public.words import listed, signed

MOST_THREATS = 3


def turn_line(view: View) -> str:
    if view.winner:
        return f"The fight is over: {result_of(view.winner)}."
    if view.between_turns:
        return f"Round {view.round}, between turns." if view.round else "Round 1 has yet to begin."
    actor = view.actor
    if view.calm and actor:
        return f"Calm: {actor.name} acts ({actor.id}). `as PERSON` changes that."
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
    yield ", ".join(f"{arc} {arc_state(view, ship.id, arc)}" for arc in ARCS)
    if ship.side == view.side:
        yield from (f"danger: {threat}" for threat in threats(view, ship)[:MOST_THREATS])
    if damage := damage_list(ship.damage):
        yield ", ".join(damage)
    if ship.lock_target:
        yield f"lock {signed(ship.lock)} on {view.contact(ship.lock_target).name}"
    if ship.warp_round is not None:
        yield f"warps out as round {ship.warp_round} ends"
    if view.gm and ship.note:
        yield f"note: {' '.join(ship.note.split())}"


def _posted(view: View, person: Person) -> str:
    """With the id, since commands take that and the log gives only names."""
    serving = person.ship and person.id in view.contact(person.ship).officers
    facts = [person.id, *[listed(person.stations)] * bool(serving)]
    facts += [view.level_of(person)] * bool(person.ground.wounds or person.ground.stun)
    return f"{person.name} ({', '.join(facts)})"


def _company(view: View, ship: Contact) -> Iterator[str]:
    """Those of ours aboard whom no deck lists."""
    aboard = [each for each in view.crew if each.aboard == ship.id and not each.deck and not each.gone]
    for heading, serving in (("on the bridge", True), ("also aboard", False)):
        if people := [_posted(view, each) for each in aboard if (each.id in ship.officers) == serving]:
            yield f"{heading}: {'; '.join(people)}"


def _dossier(view: View, ship: Contact) -> Iterator[str]:
    readings = view.readings(ship.id)
    for item, text, reading in scans.dossier(readings):
        yield f"{text} (round {reading.round})" if item != "type" else text
    if not readings:
        yield "not scanned"
    seen, worked_out = ship.observed, []
    if seen.shield_damage or seen.hull_damage:
        worked_out.append(f"has taken {seen.shield_damage} shields, {seen.hull_damage} hull")
    if shields_gone(view, ship.id):
        worked_out.append("its shields are gone")
    for name, label in (("sr", "SR"), ("wr", "WR"), ("torpedo-wr", "torpedo WR")):
        if name in seen.shown and (bounds := rating(view, ship.id, name)).known:
            worked_out.append(f"{label} {bounds}")
    if worked_out:
        yield f"from the hits: {'; '.join(worked_out)}"


def _bearings(view: View, ship: Contact) -> Iterator[str]:
    for own in view.fleet:
        if own.side == view.side and own.status == ACTIVE and own.id != ship.id:
            arcs = f"its {ship.facing[own.id]} to our {own.facing[ship.id]}"
            dcs = f"DC {view.attack_dc(own.id, ship.id)} to hit it, {view.attack_dc(ship.id, own.id)} to hit us"
            yield f"{BAND_NAMES[own.ranges[ship.id]]} from {own.name}, {arcs}; {dcs}"
    # Between other sides, such as a raider and its prey. Each pair is told once, under the later ship.
    for other in takewhile(lambda each: each.id != ship.id, view.contacts):
        third_parties = other.side != ship.side and view.side not in (other.side, ship.side)
        if third_parties and other.status == ACTIVE and (other.officers or ship.officers):
            arcs = f"its {ship.facing[other.id]} to their {other.facing[ship.id]}"
            yield f"{BAND_NAMES[other.ranges[ship.id]]} from {other.name}, {arcs}"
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
            hiding = ["hidden from other sides"] if own and own.hidden else []
            yield from (f"  {line}" for line in (*known, *hiding, *_company(view, ship), *_bearings(view, ship)))
    yield from (f"Ship {line}." for line in lost_contacts(view))


def _in_order(view: View, people: Sequence[str]) -> str:
    acting = view.actor and view.actor.id
    return ", ".join(view.billing(each) + " (now)" * (each == acting) for each in people)


def status(view: View) -> Iterator[str]:
    yield turn_line(view)
    if view.at_warp:
        yield "The fight is at warp."
    if view.order:
        yield f"Order: {_in_order(view, view.order)}."
    if on_decks := ground_order(view):
        yield f"Ground order: {_in_order(view, on_decks)}."
    for goal in view.objectives:
        yield f"{'Optional' if goal.optional else 'Objective'} ({goal.state}): {goal.text}{time_left(view, goal)}"
    yield from _ships(view)
    for scene in deck_views(view):
        yield from deck_lines(scene)
    yield from commitment_lines(view)
    for number, countdown in enumerate(view.countdowns, 1):
        yield f"Countdown {number}: {countdown_text(view, countdown)}."
    for number, effect in enumerate(view.effects, 1):
        yield f"Effect {number}: {effect_text(view, effect)}."
    for named in view.named_effects:
        yield f"In force on {named_effect_text(view.world, named)}."
    for person in view.crew:
        if person.orders:
            yield f"Orders for {person.name}, from {person.orders[0]}: “{person.orders[1]}”"
    if view.modifier:
        yield f"The next DC or Difficulty is {signed(view.modifier)}."
    for note in view.notes:
        yield f"GM's note: {' '.join(note.split())}"
