"""Keeping in step with others: waiting for someone, and leading a captive."""

from rules.actions.away.params import sight_of, unless_held
from rules.base.acts import Act
from rules.base.orders import ADDED, Station
from rules.base.words import find
from rules.mechanics.condition import has_turns
from rules.mechanics.things import beside
from rules.play.action import Param, action
from rules.play.deeds import did
from rules.play.turn import Turn
from rules.state.people import SURRENDERED, Person


def _yet_to_act(turn: Turn) -> dict[str, Person]:
    world = turn.world
    waiting = filter(sight_of(turn).sees, (world.people[each] for each in world.ground_order.waiting))
    return {each.id: each for each in waiting if each is not turn.actor and has_turns(world, each)}


@action(
    Station.AWAY, "wait", "Wait for",
    Param("PERSON", "person", lambda turn, word: find(word, _yet_to_act(turn), "one in sight yet to act called"),
          lambda turn: list(_yet_to_act(turn)), ask="Act after whom?"),
    origin=ADDED,
    free=True,
    calm=False,
    needs=unless_held(lambda turn: None if _yet_to_act(turn) else "nobody in sight has yet to act"),
    outlook=lambda view, turn, person: "this round only",
)  # fmt: skip
def wait(turn: Turn, person: Person) -> None:
    """Puts off the rest of this turn until just after someone who has yet to act this round. A move already made
    still counts, and later rounds keep their order [A]."""
    world, order = turn.world, turn.world.ground_order
    order.acted.remove(turn.actor.id)
    order.waiting.insert(order.waiting.index(person.id) + 1, turn.actor.id)
    world.actor = ""
    did(turn, Act.WAITS, turn.actor, person)


def _captives(turn: Turn) -> dict[str, Person]:
    near = filter(sight_of(turn).sees, beside(turn.world, turn.actor))
    return {each.id: each for each in near if each.gone == SURRENDERED}


def _lead_label(turn: Turn, captive: Person) -> str:
    return f"{'Stop leading' if captive.ground.led_by == turn.actor.id else 'Lead'} {captive.name}"


@action(
    Station.AWAY, "lead", "Lead",
    Param("PERSON", "person", lambda turn, word: find(word, _captives(turn), "captive within 1 m called"),
          lambda turn: list(_captives(turn)), ask="Whom?"),
    origin=ADDED,
    free=True,
    needs=unless_held(lambda turn: None if _captives(turn) else "nobody within 1 m has surrendered"),
    label=_lead_label,
    outlook=lambda view, turn, captive: "free",
)  # fmt: skip
def lead(turn: Turn, captive: Person) -> None:
    """Free. Someone within 1 m who has surrendered follows a step behind this character, until they are parted or
    this is done again. A captive is in nobody's way, and can be beamed [A]."""
    sheet = captive.ground
    sheet.led_by = "" if sheet.led_by == turn.actor.id else turn.actor.id
    did(turn, Act.LEADS if sheet.led_by else Act.STOPS_LEADING, turn.actor, captive)
