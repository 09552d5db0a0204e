"""The arguments and requirements that several away-team actions share."""

from collections.abc import Callable

from rules.base.words import Refused, find
from rules.knowledge.sight import Sight
from rules.mechanics.condition import active_on, people_on
from rules.mechanics.geometry import distance, written
from rules.mechanics.ground_checks import PoolTest, skill_test
from rules.play.action import Param
from rules.play.turn import Turn
from rules.state.people import Person
from rules.state.world import hostile


def sight_of(turn: Turn) -> Sight:
    return Sight(turn.world, turn.actor.side)


def _on_this_deck(turn: Turn, word: str) -> Person:
    found, sight = turn.world.people.get(word), sight_of(turn)
    if found and found.deck == turn.actor.deck and not found.gone and sight.sees(found):
        return found
    if lost := next((each for each in sight.last_seen if each.id == word and each.deck), None):
        raise Refused(f"{lost.name} is out of sight, and was last seen at {written(lost.at)}.")
    seen = filter(sight.sees, people_on(turn.world, turn.actor.deck))
    return find(word, {each.id: each for each in seen}, "one in sight called")


def _target(turn: Turn, word: str) -> Person:
    target = _on_this_deck(turn, word)
    if target is turn.actor:
        raise Refused(f"{target.name} cannot be their own target.")
    return target


def _nearest_first(turn: Turn, people: list[Person]) -> list[str]:
    return [each.id for each in sorted(people, key=lambda each: distance(each.at, turn.actor.at))]


def _enemies(turn: Turn) -> list[str]:
    people = filter(sight_of(turn).sees, active_on(turn.world, turn.actor.deck))
    return _nearest_first(turn, [each for each in people if hostile(each.side, turn.actor.side)])


def _allies(turn: Turn) -> list[str]:
    people = active_on(turn.world, turn.actor.deck)
    return _nearest_first(turn, [each for each in people if each.side == turn.actor.side])


def _patients(turn: Turn) -> list[str]:
    people = [each for each in people_on(turn.world, turn.actor.deck) if each.side == turn.actor.side]
    return _nearest_first(turn, [each for each in people if each.ground.wounds or each.ground.stun])


TARGET = Param("TARGET", "person", _target, _enemies, ask="At whom?")
SHOOTERS = Param("SHOOTER", "person", _on_this_deck, _allies, many=True, ask="Who shoots?")
PATIENT = Param("PERSON", "person", _on_this_deck, _patients, ask="Help whom?")


def held(turn: Turn) -> str | None:
    leader = turn.actor.ground.leader
    return f"waiting for {turn.world.people[leader].name}'s word: only dodge or pass" if leader else None


def unless_held(needs: Callable[[Turn], str | None]) -> Callable[[Turn], str | None]:
    return lambda turn: held(turn) or needs(turn)


def moderate_test(turn: Turn, action: str, deed: str, attribute: str, skill: str) -> PoolTest:
    return skill_test(
        turn.world, turn.actor, deed, attribute, skill, (turn.world.tables.moderate, "Moderate"), action=action
    )
