"""Picking things up, handing them over and putting them down."""

from rules.actions.away.params import sight_of, unless_held
from rules.base.acts import Act
from rules.base.orders import ADDED, Station
from rules.base.words import find, keyword
from rules.mechanics.condition import is_active
from rules.mechanics.things import belongings, beside, cannot_take, name_of, within_reach
from rules.play.action import Param, action
from rules.play.deeds import did
from rules.play.params import chosen_from
from rules.play.things import gain, lose
from rules.play.turn import Turn
from rules.state.decks import Lying
from rules.state.people import Person
from rules.state.world import hostile

OWN = Param(
    "THING",
    "word",
    lambda turn, word: find(keyword(word), belongings(turn.actor), "thing carried called"),
    lambda turn: list(belongings(turn.actor)),
    ask="What?",
)


def _has_nothing(turn: Turn) -> str | None:
    return None if belongings(turn.actor) else "nothing is carried"


def _pick_label(turn: Turn, word: str) -> str:
    thing, place = within_reach(turn.world, turn.actor)[word]
    name = name_of(turn.world, thing)
    return f"Take the {name} from {place.name}" if isinstance(place, Person) else f"Pick up the {name}"


@action(
    Station.AWAY, "pick", "Pick up",
    chosen_from("THING", lambda turn: list(within_reach(turn.world, turn.actor)), ask="What?"),
    key="p",
    origin=ADDED,
    needs=unless_held(lambda turn: None if within_reach(turn.world, turn.actor) else "nothing lies within 1 m"),
    blocked=lambda turn, word: cannot_take(turn.world, turn.actor, word),
    label=_pick_label,
)  # fmt: skip
def pick_up(turn: Turn, word: str) -> None:
    """Takes a weapon or a thing within 1 m: from the floor, or from someone who is down or has surrendered. A weapon
    goes into an empty hand. The party keeps it between fights [A]."""
    thing, place = within_reach(turn.world, turn.actor)[word]
    if isinstance(place, Person):
        lose(place, thing)
    else:
        turn.world.decks[turn.actor.deck].things.remove(place)
    did(turn, Act.PICKS_UP, turn.actor, detail=name_of(turn.world, gain(turn, turn.actor, thing)))


def _takers(turn: Turn) -> dict[str, Person]:
    near = filter(sight_of(turn).sees, beside(turn.world, turn.actor))
    return {each.id: each for each in near if is_active(turn.world, each) and not hostile(each.side, turn.actor.side)}


def _no_room_for(turn: Turn, thing: str, person: Person) -> str | None:
    return cannot_take(turn.world, person, thing) if person.side == turn.actor.side else None


@action(
    Station.AWAY, "hand", "Hand over", OWN,
    Param("PERSON", "person", lambda turn, word: find(word, _takers(turn), "friend within 1 m called"),
          lambda turn: list(_takers(turn)), ask="To whom?"),
    origin=ADDED,
    needs=unless_held(lambda turn: _has_nothing(turn) or (None if _takers(turn) else "no friend is within 1 m")),
    blocked=_no_room_for,
    label=lambda turn, thing, person: f"Hand the {name_of(turn.world, thing)} to {person.name}",
)  # fmt: skip
def hand_over(turn: Turn, thing: str, person: Person) -> None:
    """Gives a weapon or a thing to someone within 1 m who is not an enemy [A]."""
    lose(turn.actor, thing)
    did(turn, Act.GIVES, turn.actor, person, detail=name_of(turn.world, gain(turn, person, thing)))


@action(
    Station.AWAY, "drop", "Put down", OWN,
    origin=ADDED,
    free=True,
    needs=unless_held(_has_nothing),
    label=lambda turn, thing: f"Put down the {name_of(turn.world, thing)}",
)  # fmt: skip
def put_down(turn: Turn, thing: str) -> None:
    """Free. Leaves a weapon or a thing on this square [A]."""
    person = turn.actor
    lose(person, thing)
    turn.world.decks[person.deck].things.append(Lying(thing, person.at))
    did(turn, Act.PUTS_DOWN, person, person.at, detail=name_of(turn.world, thing))
