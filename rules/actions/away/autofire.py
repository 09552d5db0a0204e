"""Autofire, and where its extra shots may go."""

from collections.abc import Sequence
from functools import partial

from rules.actions.away.combat import kick, land_shot, shot_outlook
from rules.actions.away.params import TARGET, unless_held
from rules.base.acts import Act
from rules.base.orders import Station
from rules.base.questions import Answer, Question
from rules.base.words import Refused, counted, find, fold, read_pair
from rules.knowledge.sight import Sight
from rules.mechanics.attacks import SWEEP, cannot_fire, gun_of, shot_test
from rules.mechanics.condition import occupied, people_on, weapon_of
from rules.mechanics.geometry import distance, in_sight, within, written
from rules.play.action import action
from rules.play.deeds import did
from rules.play.rolling import roll_check
from rules.play.turn import Turn
from rules.state.decks import Square
from rules.state.people import Person
from rules.state.world import World

NO_SHOTS = ("none",)


def _in_the_line_of_fire(world: World, shooter: Person) -> dict[str, Person]:
    deck = world.decks[shooter.deck]
    sight = Sight(world, shooter.side)
    others = (each for each in people_on(world, deck.id) if each is not shooter and sight.sees(each))
    return {each.id: each for each in others if in_sight(deck, shooter.at, each.at)}


def _empty_square(world: World, shooter: Person, word: str) -> Square:
    square, sight = read_pair(word), Sight(world, shooter.side)
    if not sight.chart(world.decks[shooter.deck]).terrain(square).is_open:
        raise Refused(f"{written(square)} is not an open square.")
    if (there := occupied(world, shooter.deck).get(square)) and sight.sees(there):
        raise Refused(f"{written(square)} is not empty: name {there.id} to shoot there.")
    return square


def _read_shots(world: World, shooter: Person, last: Square, most: int, words: Sequence[str]) -> Answer:
    if [fold(word) for word in words] == ["none"]:
        return NO_SHOTS
    if not 0 < len(words) <= most:
        raise Refused(f"list up to {counted(most, 'shot')}, or answer none.")
    targets = _in_the_line_of_fire(world, shooter)
    shots = []
    for word in words:
        if "," in word.strip(","):
            square = _empty_square(world, shooter, word)
            shots.append(written(square))
        else:
            target = find(word.strip(","), targets, "one in sight called")
            square = target.at
            shots.append(target.id)
        if distance(last, square) > SWEEP:
            raise Refused(
                f"{shots[-1]} is {distance(last, square)} m from the shot before it, and {SWEEP} is the most."
            )
        if not within(world.decks[shooter.deck], last, square, SWEEP):
            raise Refused(f"a closed corner lies between {shots[-1]} and the shot before it.")
        last = square
    return tuple(shots)


def _place_shots(turn: Turn, target: Person, extra: int) -> Answer:
    world, shooter = turn.world, turn.actor
    near = [
        each for each in _in_the_line_of_fire(world, shooter).values() if distance(each.at, target.at) <= SWEEP * extra
    ]
    prompt = f"{shooter.name}, place {counted(extra, 'extra shot')}, each within {SWEEP} m of the last."
    judge = partial(_read_shots, world, shooter, target.at, extra)
    options = {each.id: each.name for each in near}
    return turn.ask(Question("shots", shooter.id, prompt, options, extra, subject=target.id, judge=judge))


def _no_autofire(turn: Turn) -> str | None:
    weapon = weapon_of(turn.world, turn.actor)
    return None if weapon and weapon.autofire and weapon.ranges else "the weapon in hand has no autofire"


@action(
    Station.AWAY, "autofire", "Autofire at", TARGET,
    key="a",
    seen=True,
    needs=unless_held(_no_autofire),
    blocked=lambda turn, target: cannot_fire(turn.world, turn.actor, target),
    check=lambda turn, target: shot_test(turn.world, turn.actor, target, "opens up on", action="autofire"),
    outlook=lambda view, turn, target: f"{shot_outlook(view, turn, target)}; a hit per margin",
)  # fmt: skip
def autofire(turn: Turn, target: Person) -> None:
    """One test, as for Fire. Success hits once, and each point of margin is one more shot that hits. Each extra
    shot goes to the last one's target, to another character in sight within 2 m of it, or to an empty square
    within 2 m, which walks the fire on [W]. They pay no heed to range, dodge or cover, but cannot cross a closed
    corner [R]. Each hit rolls its own damage.
    In the next round every attack with that weapon is {t.level} harder [W]."""
    world, shooter = turn.world, turn.actor
    roll = roll_check(turn)
    recent = [burst for burst in shooter.ground.bursts if burst[1] >= world.round - 1]
    shooter.ground.bursts = [*recent, (gun_of(world, shooter).id, world.round)]
    kick(turn, shooter, target)
    if not roll.success:
        return
    extra = _place_shots(turn, target, roll.steps) if roll.steps else NO_SHOTS
    for shot in (target.id, *(extra if extra != NO_SHOTS else ())):
        if shot not in world.people:
            did(turn, Act.WALKS_FIRE, shooter, read_pair(shot))
        elif not world.people[shot].gone:
            land_shot(turn, shooter, world.people[shot])
