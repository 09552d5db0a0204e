"""Changes to a character or a deck that bring others with them, whoever or whatever causes them."""

from itertools import chain

from rules.base.acts import Act
from rules.base.events import Wounded
from rules.knowledge.sight import audience_of, audience_on
from rules.mechanics.condition import is_active, is_fixed, level, occupied, people_on, soak, weightless
from rules.mechanics.effects import shift_parts, without_secrets
from rules.mechanics.geometry import direction, distance, scaled, squares_marked
from rules.mechanics.movement import glide
from rules.mechanics.routes import spread
from rules.play.deeds import appears, did, ref
from rules.play.turn import Turn
from rules.play.walking import went
from rules.state.decks import AT_REST, Deck
from rules.state.people import Person
from rules.state.world import World


def tended(turn: Turn, patient: Person, wounds: int, stun: int) -> None:
    """Log what the acting character has just healed."""
    healed = ", ".join(f"{what} −{points}" for what, points in (("wounds", wounds), ("stun", stun)) if points)
    working = f"{healed.capitalize()}." if healed else ""
    did(turn, Act.TENDS, turn.actor, patient, amount=wounds, detail=level(turn.world, patient), working=working)


def release_squad(world: World, leader: Person) -> None:
    sheet = leader.ground
    for member in sheet.squad:
        world.people[member].ground.leader = ""
    sheet.squad, sheet.squad_bonus = [], 0


def drop_out(world: World, person: Person) -> None:
    """End all that needs them to be up and on their deck."""
    sheet = person.ground
    release_squad(world, person)
    if sheet.leader:
        world.people[sheet.leader].ground.squad.remove(person.id)
    sheet.leader, sheet.drift, sheet.dodge = "", AT_REST, 0
    sheet.loses_turn = sheet.moved = sheet.tried_to_acclimate = False


def wound(turn: Turn, by: Person | None, target: Person, damage: int, stun: bool, working: str) -> None:
    """Resistance and armor come off, and what is left adds to their wounds or stun."""
    world, sheet = turn.world, target.ground
    stopped = soak(world, target)
    points = max(0, damage - stopped)
    if stun:
        sheet.stun += points
    else:
        sheet.wounds += points
    sheet.soak_known = True
    attacker = by.id if by else ""
    now = level(world, target)
    event = Wounded(target.id, target.name, target.side, attacker, working, stopped, points, stun, now)
    if turn.logging:
        event.source, event.target = ref(world, by), ref(world, target)
        event.effects = shift_parts(without_secrets(world), target, "armor")
    turn.log(event)
    if not is_active(world, target):
        drop_out(world, target)


def make_room(turn: Turn, person: Person) -> None:
    """Whoever gets up or comes back takes the nearest free square, if theirs is taken or no longer holds them."""
    world = turn.world
    if not person.deck or person.gone:
        return
    deck = world.decks[person.deck]
    taken = occupied(world, deck.id, but=person) if is_active(world, person) else {}
    footing = deck.passable
    if person.at in taken or deck.mark(person.at) not in footing:
        beside = (square for ring in spread(deck, [person.at], marks=footing) for square in ring)
        anywhere = sorted(squares_marked(deck, footing), key=lambda square: distance(square, person.at))
        free = (square for square in chain(beside, anywhere) if square not in taken and deck.mark(square) in footing)
        person.at = next(free, person.at)
        appears(turn, person)


def cast_adrift(turn: Turn, person: Person, how: str) -> None:
    person.gone = "adrift"
    drop_out(turn.world, person)
    to = audience_of(turn.world, person)
    did(turn, Act.ADRIFT, person, to=to, detail=how)


def drift(turn: Turn, person: Person) -> None:
    end, stopped = glide(turn.world, person, person.ground.drift)
    if end is None:
        cast_adrift(turn, person, "drifts away")
        return
    if stopped:
        person.ground.drift = AT_REST
    went(turn, Act.DRIFTS, person, end, detail=", and is stopped" if stopped else "")
    if not weightless(turn.world, person) and turn.world.decks[person.deck].terrain(end).is_drop:
        cast_adrift(turn, person, "falls through a gap")


def throw_apart(turn: Turn, attacker: Person, target: Person, damage: int) -> None:
    """An impact in zero-G throws the target, and then the attacker, by half its damage."""
    if not weightless(turn.world, target):
        return
    away = direction(attacker.at, target.at)
    for person, metres in ((target, damage // 2), (attacker, -(damage // 2))):
        if person.gone or is_fixed(person.ground):
            continue
        end, _ = glide(turn.world, person, scaled(away, metres))
        if end is None:
            cast_adrift(turn, person, "is thrown clear")
        elif end != person.at:
            went(turn, Act.IS_THROWN, person, end)


def set_gravity(turn: Turn, deck: Deck, on: bool) -> None:
    if deck.gravity == on:
        return
    world = turn.world
    deck.gravity = on
    did(turn, Act.GRAVITY_RETURNS if on else Act.GRAVITY_FAILS, None, deck, audience_on(world, deck.id))
    for person in people_on(world, deck.id) if on else ():
        person.ground.drift = AT_REST
        person.ground.free_fall = min(1, person.ground.free_fall)
        if deck.terrain(person.at).is_drop:
            cast_adrift(turn, person, "falls through a gap")
