"""The one answer to "does this side see that?", for a ship, a person, a deck, a square and an event."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace

from rules.base.events import PLAYERS, Audience, Event
from rules.mechanics.condition import is_active
from rules.mechanics.gambits import pending
from rules.mechanics.vision import Lines, lines_on
from rules.state.decks import UNSEEN, Deck, Square
from rules.state.effects import NamedEffect
from rules.state.gambits import Commitment
from rules.state.memory import Sighting
from rules.state.people import Person
from rules.state.ships import Countdown, Effect, Reading, Ship
from rules.state.world import World, hostile

# Effects that anyone can watch happen.
OPEN_EFFECTS = ("evasion", "blinded", "jam", "scramble", "hesitation", "brace")


class Sight:
    """Good for one moment. It reads the true state, so it is for the rules: everyone else gets a `View`."""

    __slots__ = ("_eyes", "_lines", "_watched", "gm", "side", "world")

    def __init__(self, world: World, side: str = PLAYERS, gm: bool = False) -> None:
        self.world, self.side, self.gm = world, side, gm
        self._watched: set[str] | None = None
        self._eyes: dict[str, list[Square]] | None = None
        self._lines: dict[str, Lines] = {}

    def knows(self, side: str) -> bool:
        """Whether that side's secrets are open."""
        return self.gm or side == self.side

    def sees(self, thing: Ship | Person | Deck) -> bool:
        """What a side does not see does not exist for it: in a view, a path, a menu or a refusal."""
        if isinstance(thing, Person):
            return self.sees_person(thing)
        return self.sees_ship(thing) if isinstance(thing, Ship) else self.knows_deck(thing.id)

    def sees_ship(self, ship: Ship) -> bool:
        """Those who are aboard a hidden ship know that it is there."""
        if not ship.hidden or self.knows(ship.side):
            return True
        return any(each.aboard == ship.id and each.side == self.side for each in self.world.people.values())

    @property
    def ships(self) -> dict[str, Ship]:
        """Those that an order may name."""
        return {id: ship for id, ship in self.world.ships.items() if self.sees_ship(ship)}

    def sees_person(self, person: Person) -> bool:
        if person.side == self.side or self.gm:
            return True
        if person.hidden:
            return False
        if person.deck:
            return self.sees_square(person.deck, person.at)
        if person.stations and person.ship:
            return self.sees_ship(self.world.ships[person.ship])
        return person.aboard != "" and self.world.ships[person.aboard].side == self.side

    @property
    def eyes(self) -> dict[str, list[Square]]:
        """Where the side's active people stand, by deck."""
        if self._eyes is None:
            self._eyes = {}
            for each in self.world.people.values():
                if each.deck and each.side == self.side and is_active(self.world, each):
                    self._eyes.setdefault(each.deck, []).append(each.at)
        return self._eyes

    def sees_square(self, deck: str, square: Square) -> bool:
        """Whether someone there would be in sight."""
        if self.gm or not (eyes := self.eyes.get(deck)):
            return self.gm
        if (lines := self._lines.get(deck)) is None:
            lines = self._lines[deck] = lines_on(self.world.decks[deck])
        for eye in eyes:  # noqa: SIM110 (every move comes through here, and `any` is slower)
            if lines[eye, square]:
                return True
        return False

    def rows_of(self, deck: Deck) -> list[str]:
        """Its map as the side last saw it."""
        memory = self.world.memory.get(self.side)
        if memory and not self.gm and deck.id in memory.charts:
            return memory.charts[deck.id]
        if deck.charted or self.gm or self.side != PLAYERS:
            return deck.rows
        return [UNSEEN * len(row) for row in deck.rows]

    def chart(self, deck: Deck) -> Deck:
        """A deck of which the side has a map, with only the squares and the areas that it knows."""
        rows = self.rows_of(deck)
        if self.gm or (rows is deck.rows and not deck.areas):
            return deck
        areas = {id: each for id, each in deck.areas.items() if each.entered and self.side == PLAYERS}
        known = replace(deck, rows=rows, areas=areas)
        if known.generator and known.mark(known.generator) == UNSEEN:
            known.generator = None
        return known

    @property
    def last_seen(self) -> list[Sighting]:
        """The ships and people that the side has seen, and sees no longer."""
        memory = self.world.memory.get(self.side)
        return [each for each in memory.last_seen.values() if not each.in_view] if memory and not self.gm else []

    def knows_of_enemy_on(self, deck: str) -> bool:
        """One is in sight there, or was standing when last seen."""
        memory = self.world.memory.get(self.side)
        seen = memory.last_seen.values() if memory else ()
        return any(each.deck == deck and not each.down and hostile(each.side, self.side) for each in seen)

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
        if self.is_kept_from(deck):
            return False
        scanned = self.world.decks[deck].ship in self.world.intel.get(self.side, ())
        if scanned or self.has_map_of(deck):
            return True
        if any(each.deck == deck and each.side == self.side for each in self.world.people.values()):
            return True
        return any(deck in line.split() for line in self._plans())

    def is_kept_from(self, deck: str) -> bool:
        """It is hidden, or its ship is, so not even its id or its ship's name leads there."""
        found = self.world.decks[deck]
        ship = self.world.ships.get(found.ship)
        return (found.hidden or (ship is not None and not self.sees_ship(ship))) and not self.has_map_of(deck)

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
        if effect.ship and not self.sees_ship(self.world.ships[effect.ship]):
            return False
        return self.knows(owner.side) or (effect.kind in OPEN_EFFECTS and not owner.hidden)

    def sees_named_effect(self, effect: NamedEffect) -> bool:
        world, id = self.world, effect.target
        if self.gm or (effect.secret and self.side == PLAYERS):
            return self.gm
        if id in world.decks:
            return self.has_map_of(id)
        target = world.ships.get(id) or world.people.get(id)
        return self.sees(target) if target else not id

    def commitment(self) -> Commitment | None:
        """Anyone sees that a blow is coming. Which it is, its target's side knows only by reading it."""
        made, ships = pending(self.world), self.world.ships
        if made is None or self.knows(ships[made.ship].side) or (made.read and self.knows(ships[made.target].side)):
            return made and replace(made, read=made.read and self.knows(ships[made.target].side))
        return Commitment(made.ship, made.target, made.round, made.band, None)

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
