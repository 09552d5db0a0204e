"""Free fall: cutting the gravity, getting used to it, and getting about in it."""

from rules.actions.away.movement import already_moved, known_ground, no_room
from rules.actions.away.params import moderate_test, sight_of, unless_held
from rules.base.acts import Act
from rules.base.orders import ADDED, RULED, Station
from rules.base.words import find
from rules.knowledge.view import View
from rules.mechanics.condition import floats, weightless
from rules.mechanics.geometry import BEARINGS, COMPASS, direction, distance, heading, in_sight, scaled, within, written
from rules.mechanics.ground_checks import PoolTest, best_skill, skill_test
from rules.mechanics.movement import drift_end, glide, longest_leap
from rules.play.action import Param, action
from rules.play.deeds import did
from rules.play.params import SQUARE, one_of
from rules.play.people import set_gravity
from rules.play.rolling import roll_check
from rules.play.turn import Turn
from rules.play.walking import walk
from rules.state.decks import AT_REST, Square

SUIT_SKILLS = ("environmental_suit", "zero_g_combat")


def _has_gravity(turn: Turn) -> str | None:
    return None if weightless(turn.world, turn.actor) else "only in zero-G"


def _not_at_rest(turn: Turn) -> str | None:
    sheet = turn.actor.ground
    if sheet.anchored:
        return f"{turn.actor.name} is anchored"
    return None if sheet.drift == AT_REST else "not while drifting"


def _no_generator(turn: Turn) -> str | None:
    deck = sight_of(turn).chart(turn.world.decks[turn.actor.deck])
    if deck.generator is None:
        return "this deck has no gravity generator" if deck.charted else "no gravity generator has been found"
    if not deck.gravity:
        return "the gravity is already off"
    return None if within(deck, turn.actor.at, deck.generator) else f"the generator is at {written(deck.generator)}"


def sabotage_test(turn: Turn) -> PoolTest:
    return moderate_test(turn, "sabotage", "sabotages the generator", "intellect", "engineering")


@action(
    Station.AWAY, "sabotage", "Sabotage the gravity",
    key="x",
    seen=True,
    origin=ADDED,
    needs=unless_held(_no_generator),
    check=sabotage_test,
    outlook=lambda view, turn: "free fall for everyone here",
)  # fmt: skip
def sabotage(turn: Turn) -> None:
    """A character beside the deck's generator can cut the gravity [W]: intellect + engineering against
    {t.moderate} [A]. Free fall is a penalty of +1, except with zero-G training [W]. Restoring the gravity ends
    all drift, and anyone over a gap falls out of the fight [R]."""
    if roll_check(turn).success:
        set_gravity(turn, turn.world.decks[turn.actor.deck], False)


def _cannot_acclimate(turn: Turn) -> str | None:
    sheet = turn.actor.ground
    if gravity := _has_gravity(turn):
        return gravity
    if sheet.zero_g_training or not sheet.free_fall:
        return "already at home in zero-G"
    if not any(sheet.skills.get(skill) for skill in SUIT_SKILLS):
        return "needs environmental suit or zero-G combat"
    return "only once a turn" if sheet.tried_to_acclimate else None


def _acclimate_test(turn: Turn) -> PoolTest:
    skill, routine = best_skill(turn.actor, *SUIT_SKILLS), (turn.world.tables.routine, "Routine")
    return skill_test(turn.world, turn.actor, "finds their balance", "coordination", skill, routine, action="acclimate")


@action(
    Station.AWAY, "acclimate", "Acclimate",
    key="z",
    free=True,
    needs=unless_held(_cannot_acclimate),
    check=_acclimate_test,
    outlook=lambda view, turn: "free; ends the zero-G penalty",
)  # fmt: skip
def acclimate(turn: Turn) -> None:
    """Needs environmental suit or zero-G combat. Coordination + the higher of them against {t.routine} [W], the
    penalty included, free and once a turn [R]. Success removes the zero-G penalty for the scene, and failure costs
    nothing [W]. A dramatic failure makes it +2, until a success [R]."""
    sheet = turn.actor.ground
    roll = roll_check(turn)
    sheet.tried_to_acclimate = True
    if roll.success:
        sheet.free_fall = 0
        did(turn, Act.ACCLIMATES, turn.actor)
    elif roll.fumble:
        sheet.free_fall = 2
        did(turn, Act.SICKENS, turn.actor)


def _cannot_switch(turn: Turn, state: str) -> str | None:
    person, sheet = turn.actor, turn.actor.ground
    if sheet.boots_on == (state == "on"):
        return f"the boots are already {state}"
    if state == "off":
        return None
    if turn.world.decks[person.deck].terrain(person.at).is_drop:
        return "there is no floor here to hold"
    return None if sheet.drift == AT_REST else "not while drifting"


@action(
    Station.AWAY, "boots", "Boots", one_of("on", "off"),
    key="b",
    free=True,
    needs=unless_held(lambda turn: None if turn.actor.ground.boots else "no magnetic boots"),
    blocked=_cannot_switch,
    outlook=lambda view, turn, state: f"free; to {'walk' if state == 'on' else 'float and jump'} in zero-G",
)  # fmt: skip
def switch_boots(turn: Turn, state: str) -> None:
    """Free. With magnetic boots on, a character in zero-G is fixed: they can move but not run, and nothing throws
    them [W]. Boots cannot be switched on while drifting, or over a gap [R]."""
    turn.actor.ground.boots_on = state == "on"
    did(turn, Act.SWITCHES_BOOTS, turn.actor, detail=state)


def _cannot_jump(turn: Turn) -> str | None:
    obstacle = _has_gravity(turn) or _not_at_rest(turn) or already_moved(turn)
    return obstacle or (None if floats(turn.world, turn.actor) else "switch the boots off first")


def _way(turn: Turn, word: str) -> str:
    """`ne`, or `north-east` as `status` has it."""
    ways = {spelling: way for way, step in COMPASS.items() for spelling in (way, BEARINGS[step])}
    return find(word, ways, "direction")


def _drift_outlook(turn: Turn, step: Square) -> str:
    """Where a drift at their strength takes them as this turn ends, and where it would stop."""
    world, person = turn.world, turn.actor
    first, stopped = glide(world, person, scaled(step, person.ground.strength))
    if first is None:
        return "off the map, and out of the fight!"
    last = drift_end(world, person, step)
    if stopped or first == last:
        return f"stops at {written(first)}"
    return f"to {written(first)}, {f'stopping at {written(last)}' if last else 'and nothing stops it!'}"


def _jump_outlook(view: View, turn: Turn, way: str) -> str:
    return _drift_outlook(turn, COMPASS[way])


@action(
    Station.AWAY, "jump", "Jump", Param("DIRECTION", "word", _way, lambda turn: tuple(COMPASS), ask="Which way?"),
    key="j",
    free=True,
    needs=unless_held(_cannot_jump),
    label=lambda turn, way: f"Jump {BEARINGS[COMPASS[way]]}",
    outlook=_jump_outlook,
)  # fmt: skip
def jump(turn: Turn, way: str) -> None:
    """Takes the place of the turn's move, for a floating character at rest. They drift at their strength in metres
    a round until something stops them [W]. Drift moves them as each of their turns ends. A wall, a closed
    corner or an active character stops it harmlessly, and whoever drifts off the map is out
    of the fight [R]."""
    sheet = turn.actor.ground
    sheet.drift, sheet.moved = scaled(COMPASS[way], sheet.strength), True
    did(turn, Act.PUSHES_OFF, turn.actor, detail=heading(sheet.drift))


def _cannot_leap(turn: Turn, square: Square) -> str | None:
    person = turn.actor
    if obstacle := no_room(*known_ground(turn), square):
        return obstacle
    if distance(person.at, square) > longest_leap(person):
        return f"a leap reaches {longest_leap(person)} m"
    return None if in_sight(turn.world.decks[person.deck], person.at, square) else f"{written(square)} is out of sight"


def leap_test(turn: Turn, square: Square) -> PoolTest:
    challenging = (turn.world.tables.challenging, "Challenging")
    return skill_test(
        turn.world, turn.actor, f"leaps for {written(square)}", "fitness", "athletics", challenging, action="leap"
    )


@action(
    Station.AWAY, "leap", "Leap to", SQUARE,
    key="l",
    needs=unless_held(lambda turn: _has_gravity(turn) or _not_at_rest(turn)),
    blocked=_cannot_leap,
    check=leap_test,
    outlook=lambda view, turn, square: f"a failure drifts: {_drift_outlook(turn, direction(turn.actor.at, square))}",
)  # fmt: skip
def leap(turn: Turn, square: Square) -> None:
    """In zero-G, from rest, to a free floor square in sight: fitness + athletics against {t.challenging} [W]. It
    reaches twice strength, or 4 m if that is more. Success lands there at rest, with boots on. Failure leaves them
    floating, drifting that way at their strength [R]."""
    person, sheet = turn.actor, turn.actor.ground
    sheet.boots_on = roll_check(turn).success
    if sheet.boots_on:
        walk(turn, Act.LANDS, person, [square])
    else:
        sheet.drift = scaled(direction(person.at, square), sheet.strength)
        did(turn, Act.FLOATS, person, detail=heading(sheet.drift))


@action(
    Station.AWAY, "grab", "Grab hold",
    key="g",
    origin=RULED,
    needs=unless_held(lambda turn: "not drifting" if turn.actor.ground.drift == AT_REST else None),
    check=lambda turn: moderate_test(turn, "grab", "grabs for a hold", "fitness", "athletics"),
    outlook=lambda view, turn: "stops the drift",
)  # fmt: skip
def grab(turn: Turn) -> None:
    """Stops a drift: fitness + athletics [W] against {t.moderate} [A]."""
    if roll_check(turn).success:
        turn.actor.ground.drift = AT_REST
        did(turn, Act.RESTS, turn.actor, turn.actor.at)
