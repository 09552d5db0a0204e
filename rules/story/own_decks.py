"""The decks that belong to a ship, and go wherever it does."""

from collections.abc import Sequence
from copy import deepcopy

from rules.base.words import Refused, fold, numbered
from rules.state.decks import Deck
from rules.state.ships import Ship
from rules.state.world import MOST_DECKS, World


def decks_of(world: World, ship: str) -> list[Deck]:
    """Copies, as they are now."""
    return deepcopy([deck for deck in world.decks.values() if deck.ship == ship and deck.own_id])


def fit_decks(world: World, ship: Ship, decks: Sequence[Deck], role: str = "") -> None:
    """Each is SHIP-DECK, unless the ship has one of that name already. A file may know the ship by its `role`."""
    fitted = {fold(deck.own_id) for deck in world.decks.values() if deck.ship == ship.id}
    for deck in deepcopy([each for each in decks if fold(each.own_id) not in fitted]):
        if len(world.decks) >= MOST_DECKS:
            raise Refused(f"a game holds at most {MOST_DECKS} decks.")
        taken = {fold(each) for table in (world.ships, world.people, world.decks, world.roles) for each in table}
        deck.id = next(each for each in numbered(f"{ship.id}-{deck.own_id}") if fold(each) not in taken)
        deck.ship, world.decks[deck.id] = ship.id, deck
        if role not in ("", ship.id):
            world.roles[fold(f"{role}-{deck.own_id}")] = deck.id
