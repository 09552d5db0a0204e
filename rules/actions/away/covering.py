"""Two extra actions that spend a turn to make other shots count: aiming, and pinning an enemy down."""

from dataclasses import replace

from rules.actions.away.combat import kick
from rules.actions.away.params import TARGET, unless_held
from rules.base.orders import ADDED, Station
from rules.mechanics.attacks import RANGE_NAMES, band_of, cannot_fire, gun_of, no_gun
from rules.mechanics.geometry import distance
from rules.mechanics.ground_checks import PoolTest, skill_test
from rules.play.action import action
from rules.play.effects import start_effect
from rules.play.rolling import roll_check
from rules.play.turn import Turn
from rules.state.decks import Square
from rules.state.effects import NamedEffect
from rules.state.people import Person
from rules.state.world import World

AIM, PIN = "aim", "pin"
AIMING, PINNED = "aiming", "pinned"
AIMED_SHOTS = ("fire", "concentrate")


def _through_next_round(turn: Turn, person: Person, effect: NamedEffect) -> None:
    start_effect(turn, replace(effect, target=person.id, last_round=turn.world.round + 1))


@action(
    Station.AWAY,
    AIM,
    "Take aim",
    key="=",
    origin=ADDED,
    extra=True,
    calm=False,
    needs=lambda turn: no_gun(turn.world, turn.actor),
    outlook=lambda view, turn: f"+{view.tables.level} to shoot, through next round",
)
def aim(turn: Turn) -> None:
    """Until the next round ends, the character has +{t.level} on single shots and in volleys. Those who wait for a
    leader's word may aim instead of dodging [A]."""
    effect = NamedEffect(AIMING, AIMING, bonus=turn.world.tables.level, only=list(AIMED_SHOTS))
    _through_next_round(turn, turn.actor, effect)


def pin_test(world: World, shooter: Person, start: Square, target: Person) -> PoolTest:
    gun = gun_of(world, shooter)
    band = band_of(gun, distance(start, target.at))
    difficulty = world.tables.range_difficulty[band], RANGE_NAMES[band]
    return skill_test(world, shooter, f"fires to pin {target.name}", "coordination", gun.skill, difficulty, action=PIN)


@action(
    Station.AWAY,
    PIN,
    "Pin down",
    TARGET,
    key="!",
    origin=ADDED,
    extra=True,
    seen=True,
    needs=unless_held(lambda turn: no_gun(turn.world, turn.actor)),
    blocked=lambda turn, target: cannot_fire(turn.world, turn.actor, target),
    check=lambda turn, target: pin_test(turn.world, turn.actor, turn.actor.at, target),
    outlook=lambda view, turn, target: f"their shots −{view.tables.level}; {view.tables.level} easier to hit",
)
def pin(turn: Turn, target: Person) -> None:
    """A shot that does no harm, against the Difficulty of the range alone. On a success, until the next round ends,
    the target has −{t.level} on their shots and is {t.level} easier to hit [A]."""
    roll, level = roll_check(turn), turn.world.tables.level
    kick(turn, turn.actor, target)
    if roll.success:
        effect = NamedEffect(PINNED, PINNED, bonus=-level, only=[*AIMED_SHOTS, "autofire", PIN], dc=-level)
        _through_next_round(turn, target, effect)
