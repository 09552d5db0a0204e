"""The GM's hand on the clock: whose turn it is, the order, countdowns and lasting effects."""

from dataclasses import replace

from rules.actions.gm.params import PERSON
from rules.base.orders import ADDED, Station
from rules.base.words import Amount, counted, whole_number
from rules.knowledge.ship_words import countdown_text, effect_text
from rules.knowledge.sight import Sight, audience_of
from rules.knowledge.view import View
from rules.mechanics.condition import is_active
from rules.play.action import Param, action
from rules.play.calm import call_a_fight
from rules.play.params import amount, number, optional, or_word
from rules.play.staffing import has_turn_coming
from rules.play.turn import Turn
from rules.state.order import TurnOrder
from rules.state.people import Person
from rules.state.ships import Countdown, Effect
from rules.state.world import World

MOST_SEGMENTS = 9999
MOST_CALLED_ROUNDS = 50


def _turn_takers(turn: Turn) -> list[str]:
    world = turn.world
    if world.calm:
        return [each.id for each in world.people.values() if is_active(world, each)]
    return [*world.bridge_order.standing, *world.ground_order.standing]


IN_THE_ORDER = replace(PERSON, options=_turn_takers)


def _in_a_fight(turn: Turn) -> str | None:
    return "there is no order in calm" if turn.world.calm else None


def _cannot_start_a_fight(turn: Turn) -> str | None:
    if turn.world.winner:
        return "the fight is over"
    return None if turn.world.calm or turn.voice == "story" else "a fight is already on"


@action(
    Station.GM, "fight", "Start a fight",
    optional(number("ROUNDS", 1, MOST_CALLED_ROUNDS, ask="For how many rounds, if no enemy shows?"), rare=True),
    key="",
    origin=ADDED,
    needs=_cannot_start_a_fight,
)  # fmt: skip
def fight(turn: Turn, rounds: int | None) -> None:
    """Ends a calm, with initiative. If the players meet no enemy, calm returns after that many rounds, or one [A]."""
    call_a_fight(turn.world, rounds or 1)


def _order_of(world: World, person: Person) -> TurnOrder:
    return world.ground_order if person.deck else world.bridge_order


def _no_turn_coming(turn: Turn, person: Person, *_: Amount) -> str | None:
    if turn.world.winner:
        return "the fight is over"
    coming = is_active(turn.world, person) if turn.world.calm else has_turn_coming(turn.world, person)
    return None if coming else f"{person.name} has no turn coming"


@action(Station.GM, "skip", "Skip to", IN_THE_ORDER, key="k", origin=ADDED, blocked=_no_turn_coming)
def skip(turn: Turn, person: Person) -> None:
    """Everyone passes until it is this person's turn, or a question comes."""
    if turn.world.calm:
        turn.world.chosen = person.id
    elif turn.world.actor != person.id:
        turn.skipping = person.id
        turn.say("GM skips ahead to {}.", person.name, tone="ruling", to=audience_of(turn.world, person))


def _cannot_act_now(turn: Turn, person: Person) -> str | None:
    world = turn.world
    if obstacle := _no_turn_coming(turn, person):
        return obstacle
    return f"it is already {person.name}'s turn" if world.actor == person.id else None


@action(Station.GM, "now", "Give the turn to", IN_THE_ORDER, key="g", origin=ADDED, blocked=_cannot_act_now)
def act_now(turn: Turn, person: Person) -> None:
    """This person acts now, and whoever's turn it was acts next. Someone who has already acted this round gets
    another turn, and so does someone on a deck while the ships have theirs, or the other way round. Later rounds
    keep their order. In calm they go on acting, whatever their side."""
    world = turn.world
    turn.say("GM gives the turn to {}.", person.name, tone="ruling", to=audience_of(world, person))
    if world.calm:
        world.chosen = person.id
        return
    for each in (world.people[world.actor], person):
        order = _order_of(world, each)
        for people in (order.acted, order.waiting):
            if each.id in people:
                people.remove(each.id)
        order.waiting.insert(0, each.id)
    if bool(person.deck) != world.on_ground:
        if world.interlude:  # it is called off
            (world.ground_order if world.on_ground else world.bridge_order).waiting.clear()
        world.on_ground, world.interlude = not world.on_ground, not world.interlude
    world.actor = ""


@action(
    Station.GM, "order", "Move in the order:", IN_THE_ORDER,
    amount("PLACE", 1, 999, ask="To which place? (1 is first)"),
    key="i",
    origin=ADDED,
    needs=_in_a_fight,
    blocked=_no_turn_coming,
)  # fmt: skip
def reorder(turn: Turn, person: Person, to: Amount) -> None:
    """Moves someone to that place in their order, for good. Nobody gains or loses a turn: those who have yet to
    act this round do so in the new order."""
    order = _order_of(turn.world, person)
    place = to.applied_to(order.standing.index(person.id) + 1, 1, len(order.standing))
    order.standing.remove(person.id)
    order.standing.insert(place - 1, person.id)
    order.waiting.sort(key=order.standing.index)
    place = order.standing.index(person.id) + 1
    turn.say(
        "GM moves {} to place {} in the order.", person.name, place, tone="ruling", to=audience_of(turn.world, person)
    )


def _numbered(what: str, ask: str) -> Param:
    """A record in the world's list of that name, by its place, counted from 1."""

    def read(turn: Turn, word: str) -> object:
        records = getattr(turn.world, what)
        return records[whole_number(word, 1, len(records), "NUMBER") - 1]

    return Param(
        "NUMBER", "word", read, lambda turn: [str(n + 1) for n in range(len(getattr(turn.world, what)))], ask=ask
    )


def _countdown_label(turn: Turn, countdown: Countdown, *_: Amount | None) -> str:
    return countdown_text(View(turn.world, gm=True), countdown)


@action(
    Station.GM, "countdown", "Move or cancel a countdown", _numbered("countdowns", "Which countdown?"),
    or_word(amount("SEGMENTS", 0, MOST_SEGMENTS, ask="Due in how many segments? (off cancels it)"), "off"),
    key="c",
    origin=ADDED,
    needs=lambda turn: None if turn.world.countdowns else "no countdown is running",
    label=_countdown_label,
)  # fmt: skip
def move_countdown(turn: Turn, countdown: Countdown, delay: Amount | None) -> None:
    """Makes a countdown due that many segments from now, or cancels it. `status` numbers them. A warp countdown
    in rounds is the value SHIP.warp-round."""
    world = turn.world
    was = _countdown_label(turn, countdown)
    seen = Sight(world).sees_countdown(countdown)
    if delay is None:
        change = "cancelled"
        world.countdowns[:] = [each for each in world.countdowns if each is not countdown]
    else:
        segments = delay.applied_to(countdown.due - world.segment, 0, MOST_SEGMENTS)
        countdown.due, change = world.segment + segments, f"now in {counted(segments, 'segment')}"
    turn.say("GM: {}: {}.", was, change, tone="ruling", to="table" if seen else "gm")


def _effect_label(turn: Turn, effect: Effect) -> str:
    return effect_text(View(turn.world, gm=True), effect)


@action(
    Station.GM, "lift", "End an effect", _numbered("effects", "Which effect?"),
    key="l",
    origin=ADDED,
    needs=lambda turn: None if turn.world.effects else "no effect is lasting",
    label=_effect_label,
)  # fmt: skip
def lift_effect(turn: Turn, effect: Effect) -> None:
    """Ends a lasting effect, such as an evasion, jamming or a banked total. `status` numbers them."""
    world = turn.world
    seen = Sight(world).sees_effect(effect)
    turn.say("GM ends: {}.", _effect_label(turn, effect), tone="ruling", to="table" if seen else "gm")
    world.effects.remove(effect)
