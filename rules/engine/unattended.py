"""What the autopilot does beyond its own judgement: it follows orders, and takes an empty table through an episode."""

from collections.abc import Iterator

from rules.actions import commands
from rules.actions.catalogue import ACTIONS
from rules.actions.commands import Move
from rules.base.dice import draws
from rules.base.events import PLAYERS, Audience
from rules.base.orders import Order
from rules.base.words import Refused
from rules.mechanics.calm import able_players
from rules.play.turn import Turn
from rules.state.people import Person
from rules.state.stunts import DO
from rules.state.world import World
from rules.story.choices import choices
from rules.story.playbook import Playbook

MOST_UNATTENDED = 200  # choices and scenes, since an episode may lead round in a circle
CONTINUE = Order("continue", why="the story goes on")


def as_ordered(person: Person) -> Order | None:
    """The captain's order, if it reads as one of a character's actions."""
    if not person.orders:
        return None
    captain, words = person.orders
    try:
        order = commands.parse(words)
    except Refused:
        return None
    return order._replace(why=f"{captain} ordered it") if ACTIONS[order.name].uses_a_character else None


def obey(turn: Turn, person: Person) -> Move | None:
    """An order is tried once, and one that cannot be carried out is answered with the reason."""
    if not (order := as_ordered(person)):
        return None
    person.orders = None
    try:
        with turn.spoken_by("players"):
            return commands.prepare(turn, order)
    except Refused as refusal:
        to: Audience = "table" if person.side == PLAYERS else "gm"
        turn.say("{} cannot `{}`: {}", person.name, str(order), str(refusal), tone="notice", to=to)
        return None


def order_in_calm(turn: Turn) -> Move | None:
    """With no turns to wait for, it is carried out at once."""
    world = turn.world
    for person in able_players(world):
        if person.autopilot and person.orders:
            acting, world.actor = world.actor, person.id
            if move := obey(turn, person):
                return move
            world.actor = acting
    return None


def story_wishes(world: World) -> Iterator[Order]:
    """In a scene of talk: any choice that is left, by the dice's own key, so that seeds differ in the way taken."""
    offers = [takers[0][1] for takers in choices(world).values()]
    able = [each for each in offers if each.tries_left != 0]
    if able:
        offer = able[draws(world.seed, world.turns, 0)[-1] % len(able)]
        yield Order(DO, (offer.stunt.id, *offer.targets[: 1 if offer.stunt.target else 0]), "it is as good as any")
    if world.episode and world.episode.now.onward(world.winner):
        yield CONTINUE


def _has_nobody(world: World) -> bool:
    return all(each.autopilot for each in world.people.values() if each.side == PLAYERS) and not world.proposals


def story_move(turn: Turn) -> Move | None:
    """The way on from a scene of talk or a decided one, when it is accepted, or nobody is there to choose it."""
    world, accepted, turn.accepting = turn.world, turn.accepting, False
    if not (episode := world.episode) or not isinstance(turn.library, Playbook):
        return None
    if not accepted and not (_has_nobody(world) and episode.unattended < MOST_UNATTENDED):
        return None
    for order in story_wishes(world):
        try:
            move = commands.prepare(turn, order)
        except Refused:
            continue
        episode.unattended += not accepted
        return move
    return None
