"""The one answer to "does this side see that?", for a ship, a person, a deck, a square and an event."""

from collections.abc import Iterable, Iterator, Mapping

from rules.base.events import PLAYERS, Audience, Event
from rules.state.decks import Deck, Square
from rules.state.effects import NamedEffect
from rules.state.people import Person
from rules.state.ships import Countdown, Effect, Reading, Ship
from rules.state.world import World

# Effects that anyone can watch happen.
OPEN_EFFECTS = ("evasion", "blinded", "jam", "scramble", "hesitation")


class Sight:
    """Good for one moment. It reads the true state, so it is for the rules: everyone else gets a `View`."""

    __slots__ = ("_watched", "gm", "side", "world")

    def __init__(self, world: World, side: str = PLAYERS, gm: bool = False) -> None:
        self.world, self.side, self.gm = world, side, gm
        self._watched: set[str] | None = None

    def knows(self, side: str) -> bool:
        """Whether that side's secrets are open."""
        return self.gm or side == self.side

    def sees(self, thing: Ship | Person | Deck) -> bool:
        """What a side does not see does not exist for it: in a view, a path, a menu or a refusal."""
        if isinstance(thing, Person):
            return self.sees_person(thing)
        return self.sees_ship(thing) if isinstance(thing, Ship) else self.knows_deck(thing.id)

    def sees_ship(self, ship: Ship) -> bool:
        """Nothing hides a ship."""
        return True

    @property
    def ships(self) -> dict[str, Ship]:
        """Those that an order may name."""
        return {id: ship for id, ship in self.world.ships.items() if self.sees_ship(ship)}

    def sees_person(self, person: Person) -> bool:
        if person.side == self.side or self.gm:
            return True
        if person.deck:
            return self.sees_square(person.deck, person.at)
        if person.stations and person.ship:
            return self.sees_ship(self.world.ships[person.ship])
        return person.aboard != "" and self.world.ships[person.aboard].side == self.side

    def sees_square(self, deck: str, square: Square) -> bool:
        """The whole of a deck that is watched."""
        return self.watches(deck)

    def watches(self, deck: str) -> bool:
        """The side has somebody there, standing or not."""
        if self._watched is None:
            people, side = self.world.people.values(), self.side
            self._watched = {each.deck for each in people if each.side == side and each.gone != "removed"}
        return self.gm or deck in self._watched

    def owns_deck(self, deck: str) -> bool:
        ship = self.world.ships.get(self.world.decks[deck].ship)
        return ship is not None and self.knows(ship.side)

    def knows_deck(self, deck: str) -> bool:
        """Those of its own ships and of ships that it has scanned, where it has or had somebody, or is sent."""
        scanned = self.world.decks[deck].ship in self.world.intel.get(self.side, ())
        if scanned or self.has_map_of(deck):
            return True
        if any(each.deck == deck and each.side == self.side for each in self.world.people.values()):
            return True
        return any(deck in line.split() for line in self._plans())

    def _plans(self) -> Iterator[str]:
        for ship in self.world.ships.values():
            if ship.side == self.side:
                yield from ship.plan
        for objective in self.world.story.objectives.values():
            if objective.given and self.side == PLAYERS:
                yield from objective.plan

    def has_map_of(self, deck: str) -> bool:
        return self.watches(deck) or self.owns_deck(deck)

    def sees_value(self, owner: Ship | Person | Deck, public: bool) -> bool:
        """Whether one of its values shows as it is now. A `public` one shows from outside, or on a deck's map."""
        if isinstance(owner, Deck):
            return self.has_map_of(owner.id) if public else self.watches(owner.id)
        return self.knows(owner.side) or (public and self.sees(owner))

    def sees_effect(self, effect: Effect) -> bool:
        owner = self.world.people[effect.owner]
        return self.knows(owner.side) or (effect.kind in OPEN_EFFECTS and self.sees_ship(self.world.ships[effect.ship]))

    def sees_named_effect(self, effect: NamedEffect) -> bool:
        world, id = self.world, effect.target
        if self.gm or (effect.secret and self.side == PLAYERS):
            return self.gm
        if id in world.decks:
            return self.has_map_of(id)
        target = world.ships.get(id) or world.people.get(id)
        return self.sees(target) if target else not id

    def sees_countdown(self, countdown: Countdown) -> bool:
        """Our own, and everyone's torpedoes."""
        return countdown.kind == "torpedoes" or self.knows(self.world.ships[countdown.ship].side)

    def readings(self, ship: str) -> Mapping[str, Reading]:
        """The side's last reading of each value, under the names that `get` has for them."""
        return self.world.intel.get(self.side, {}).get(ship, {})


def as_seen(events: Iterable[Event], gm: bool) -> Iterator[Event]:
    """The GM's version of what happened, or the players', which holds no secret in any field."""
    not_theirs = "players" if gm else "gm"
    return (event if gm else event.for_players() for event in events if event.audience != not_theirs)


def audience_on(world: World, deck: str) -> Audience:
    """Who learns of what happens to a whole deck."""
    return "table" if Sight(world).watches(deck) else "gm"


def audience_of(world: World, person: Person, outward: bool = True) -> Audience:
    """Who learns of what someone does or suffers. Of another side's bridge, only what is `outward` shows."""
    if person.side == PLAYERS:
        return "table"
    return "table" if (outward or person.deck) and Sight(world).sees_person(person) else "gm"


def deck_known(world: World, deck: str, side: str) -> bool:
    return Sight(world, side).knows_deck(deck)
