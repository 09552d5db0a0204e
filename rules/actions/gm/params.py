"""The arguments that the GM's commands share."""

from collections.abc import Callable, Mapping

from rules.base.words import find
from rules.play.action import Param, ParamKind
from rules.state.people import Person
from rules.state.ships import ACTIVE, Ship
from rules.state.world import World


def picked_from[T](name: str, kind: ParamKind, what: str, table: Callable[[World], Mapping[str, T]], ask: str) -> Param:
    return Param(
        name,
        kind,
        lambda turn, word: find(word, table(turn.world), what),
        lambda turn: list(table(turn.world)),
        an_id=True,
        ask=ask,
    )


def _ships_in_the_fight(world: World) -> dict[str, Ship]:
    return {ship.id: ship for ship in world.ships.values() if ship.status == ACTIVE}


def _people_in_the_game(world: World) -> dict[str, Person]:
    return {person.id: person for person in world.people.values() if person.gone != "removed"}


def _everyone(world: World) -> dict[str, Ship | Person]:
    return {**_ships_in_the_fight(world), **_people_in_the_game(world)}


SHIP = picked_from("SHIP", "ship", "ship in the fight called", _ships_in_the_fight, "Which ship?")
PERSON = picked_from("PERSON", "person", "person", _people_in_the_game, "Whom?")
SHIP_OR_PERSON = picked_from(
    "SHIP|PERSON", "word", "ship or person in the fight called", _everyone, "Which ship or person?"
)
DECK = picked_from("DECK", "word", "deck", lambda world: world.decks, "Which deck?")
