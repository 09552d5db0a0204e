"""`do`, which takes an action that a file defines. Each of those becomes an `Action` like any other."""

from functools import partial

from rules.actions.away.params import held
from rules.base.acts import Act
from rules.base.orders import ADDED, Station
from rules.base.words import Refused, counted, find
from rules.knowledge.view import View
from rules.mechanics.bridge_checks import Check
from rules.mechanics.geometry import distance, within, written
from rules.mechanics.ground_checks import PoolTest
from rules.mechanics.sheet_checks import sheet_check
from rules.play.action import Action, Param, Sequel, action
from rules.play.deeds import did
from rules.play.params import optional
from rules.play.rolling import roll_check
from rules.play.turn import Turn
from rules.state.people import Person
from rules.state.ships import Ship
from rules.state.stunts import DO, Opening, Stunt
from rules.story.offers import open_to, openings, roles_of, tally_key


def _station(stunt: Stunt, person: Person) -> Station:
    if stunt.deck or stunt.at or (stunt.stations and person.deck):
        return Station.AWAY
    on_the_bridge = [each for each in stunt.stations if each != Station.AWAY]
    theirs = [each for each in on_the_bridge if each in person.stations]
    if not theirs and on_the_bridge[:1] == [Station.POST] and Station.CAPTAIN in person.stations:
        return Station.CAPTAIN  # the chair has no console for a post, and most crews have nobody at one
    return Station(next(iter(theirs or on_the_bridge), Station.ANYONE))


def _target(opening: Opening) -> tuple[Param, ...]:
    name = opening.stunt.name

    def ship(turn: Turn, word: str) -> Ship:
        return find(word, {id: turn.world.ships[id] for id in opening.targets}, f"target for {name} called")

    def person(turn: Turn, word: str) -> Person:
        return find(word, {id: turn.world.people[id] for id in opening.targets}, f"target for {name} called")

    match opening.stunt.target:
        case "ship":
            return (Param("SHIP", "ship", ship, lambda turn: opening.targets, ask="Which ship?"),)
        case "person":
            return (Param("PERSON", "person", person, lambda turn: opening.targets, ask="Whom?"),)
    return ()


def _needs(opening: Opening, turn: Turn) -> str | None:
    actor, square = turn.actor, opening.stunt.at
    if opening.tries_left == 0:
        return "no tries are left"
    if square and not within(turn.world.decks[actor.deck], actor.at, square):
        return f"it is at {written(square)}, {distance(actor.at, square)} m away"
    return held(turn)


def _deed(stunt: Stunt, target: Ship | Person | None) -> str:
    return f"“{stunt.name}” on {target.name}" if target else f"“{stunt.name}”"


def _check(stunt: Stunt, turn: Turn, target: Ship | Person | None = None) -> Check | PoolTest:
    deed = f"tries {_deed(stunt, target)}"
    return sheet_check(turn.world, turn.actor, deed, stunt.skill, stunt.attribute, stunt.dc, f"{DO} {stunt.id}")


def _outlook(opening: Opening, view: View, turn: Turn, target: object = None) -> str:
    tries = "" if opening.tries_left is None else f"{counted(opening.tries_left, 'try', 'tries')} left"
    return "; ".join(filter(None, ("free" if opening.stunt.free else "", tries, opening.stunt.text)))


def _perform(id: str, turn: Turn, target: Ship | Person | None = None) -> Sequel:
    world, actor = turn.world, turn.actor
    holder, stunt, _ = open_to(world, actor)[id]
    if stunt.uses is not None:
        key = tally_key(holder, stunt)
        world.tries[key] = world.tries.get(key, 0) + 1
    if not stunt.skill:
        did(turn, Act.TAKES_ACTION, actor, target, detail=_deed(stunt, target))
    lines = stunt.failure if stunt.skill and not roll_check(turn).success else stunt.success
    return Sequel(f"Action {id}", lines, stunt.reserves, roles_of(actor, target.id if target else ""))


def _rule(stunt: Stunt) -> str:
    """An action's rule is a template."""
    pairing = f"{stunt.skill.replace('_', ' ').capitalize()} + {stunt.attribute}"
    facts = (
        stunt.text,
        f"{pairing} against {stunt.dc}." if stunt.skill else "It needs no roll.",
        f"Within 1 m of {written(stunt.at)}." if stunt.at else "",
        f"{counted(stunt.uses, 'try', 'tries')} in a fight." if stunt.uses else "",
        "It does not end the turn." if stunt.free else "",
    )
    return " ".join(filter(None, facts)).replace("{", "{{").replace("}", "}}")


def action_of(opening: Opening, person: Person) -> Action:
    """Its name is all that is typed before its target, such as `do tractor`."""
    stunt = opening.stunt
    return Action(
        _station(stunt, person),
        f"{DO} {stunt.id}",
        f"{stunt.name}:" if stunt.target else stunt.name,
        _rule(stunt),
        partial(_perform, stunt.id),
        _target(opening),
        origin=ADDED,
        needs=partial(_needs, opening),
        check=partial(_check, stunt) if stunt.skill else None,
        outlook=partial(_outlook, opening),
        free=stunt.free,
        seen=stunt.seen,
    )


def find_action(found: list[Opening], person: Person, word: str) -> Action:
    return action_of(find(word, {each.stunt.id: each for each in found}, "action to do called"), person)


def _as_typed(turn: Turn, word: str) -> str:
    return word


@action(
    Station.ANYONE,
    DO,
    "Take an action from a file",
    Param("ID", "word", _as_typed),
    optional(Param("TARGET", "word", _as_typed)),
    origin=ADDED,
    stands_for=lambda turn, word: find_action(openings(turn.world, turn.actor), turn.actor, word),
)
def take_action(turn: Turn, id: str, target: str | None) -> None:
    """Takes an action that the scenario defines, or uses a ship's device, a character's talent or a deck's console
    [A]. The menus list each one with its odds, while it applies. A captain may take another station's from the
    chair."""
    raise Refused("say which action to do.")  # `stands_for` puts that one in this one's place
