"""What one side knows. Screens, line mode and the autopilot get this, and never the state."""

from collections.abc import Mapping, Sequence
from typing import Protocol

from rules.base.dice import Dice
from rules.base.events import PLAYERS, Event
from rules.knowledge.goals import Goal, goals
from rules.knowledge.sight import deck_known
from rules.mechanics import ratings, scans
from rules.mechanics.bridge_checks import aim_parts, hesitation_of, piloting
from rules.mechanics.condition import active_on, contested, is_active, level, soak, watched
from rules.mechanics.hits import Screen, impact, shields_are_up
from rules.mechanics.rolls import total_of
from rules.state.people import Person
from rules.state.ships import ACTIVE, OFFLINE, Bank, Countdown, Effect, Observed, Reading, Ship
from rules.state.tables import Tables
from rules.state.world import World, hostile

UNREAD = -1
# Effects that anyone can watch happen.
OPEN_EFFECTS = ("evasion", "blinded", "jam", "scramble", "hesitation")


class Contact(Protocol):
    """The part of any ship that the whole table sees."""

    id: str
    name: str
    side: str
    status: str
    officers: list[str]
    ranges: dict[str, int]
    facing: dict[str, str]
    reinforced: str
    covering: str
    fleeing: bool
    pursuing: str
    observed: Observed


class Character(Protocol):
    """The part of anyone in a turn order that the whole table sees."""

    id: str
    name: str
    side: str
    ship: str
    stations: list[str]
    autopilot: bool


class View:
    __slots__ = ("_world", "gm", "side")

    def __init__(self, world: World, side: str = PLAYERS, gm: bool = False) -> None:
        self._world = world
        self.side = side
        self.gm = gm

    def knows(self, side: str) -> bool:
        """Whether that side's secrets are open to this view."""
        return self.gm or side == self.side

    def shows(self, event: Event) -> bool:
        return event.audience != ("players" if self.gm else "gm")

    # The table

    @property
    def title(self) -> str:
        return self._world.title

    @property
    def briefing(self) -> str:
        return self._world.briefing

    @property
    def tables(self) -> Tables:
        return self._world.tables

    @property
    def extras(self) -> Sequence[str]:
        return self._world.extras

    @property
    def at_warp(self) -> bool:
        return self._world.at_warp

    @property
    def modifier(self) -> int:
        return self._world.modifier

    @property
    def winner(self) -> str:
        return self._world.winner

    @property
    def notes(self) -> Sequence[str]:
        return self._world.notes if self.gm else ()

    @property
    def objectives(self) -> list[Goal]:
        return goals(self._world, self.gm) if self.knows(PLAYERS) else []

    @property
    def plans(self) -> tuple[str, ...] | None:
        """The commands that would further the objectives now, or None where there are no objectives."""
        objectives = self._world.story.objectives
        if not objectives:
            return None
        for objective in objectives.values():
            if objective.plan:
                return tuple([line for goal in self.objectives for line in goal.plan])
        return ()

    # The clock

    @property
    def round(self) -> int:
        return self._world.round

    @property
    def segment(self) -> int:
        return self._world.segment

    @property
    def on_ground(self) -> bool:
        return self._world.on_ground

    @property
    def actor(self) -> Character | None:
        """Whose turn it is, unless the fight is over or they are out of sight."""
        world = self._world
        person = None if world.winner else world.people.get(world.actor)
        return person if person and self.sees(person) else None

    @property
    def between_turns(self) -> bool:
        """A question can come while it is nobody's turn: in a chase, or for the dice of a torpedo that strikes."""
        return not self._world.actor

    @property
    def order(self) -> Sequence[str]:
        return self._world.bridge_order.this_round

    @property
    def still_to_act(self) -> Sequence[str]:
        return self._world.bridge_order.waiting

    @property
    def next_round(self) -> Sequence[str]:
        return self._world.bridge_order.standing

    @property
    def countdowns(self) -> list[Countdown]:
        """Our own, and everyone's torpedoes without the WR of other sides'."""
        ships = self._world.ships
        seen = []
        for each in self._world.countdowns:
            if self.knows(ships[each.source or each.ship].side):
                seen.append(each)
            elif each.kind == "torpedoes":
                seen.append(Countdown(each.kind, each.due, each.ship, each.source, "", each.count, each.arc))
        return seen

    @property
    def effects(self) -> list[Effect]:
        people = self._world.people
        return [e for e in self._world.effects if e.kind in OPEN_EFFECTS or self.knows(people[e.owner].side)]

    # People

    def watches(self, deck: str) -> bool:
        return self.gm or watched(self._world, deck, self.side)

    def knows_deck(self, deck: str) -> bool:
        return self.gm or deck_known(self._world, deck, self.side)

    def sees(self, person: Person) -> bool:
        if self.knows(person.side):
            return True
        return self.watches(person.deck) if person.deck else bool(person.ship and person.stations)

    def character(self, person: str) -> Character:
        return self._world.people[person]

    def billing(self, person: str) -> str:
        return self._world.billing(self._world.people[person])

    @property
    def crew(self) -> list[Person]:
        """Everyone whose sheet is open to this view."""
        return [each for each in self._world.people.values() if self.knows(each.side)]

    def own_person(self, person: str) -> Person | None:
        found = self._world.people[person]
        return found if self.knows(found.side) else None

    def soak_of(self, person: str) -> int | None:
        """Their resistance + armor, if they are ours or a hit has shown it."""
        found = self._world.people[person]
        return soak(found.ground) if found.ground.soak_known or self.knows(found.side) else None

    def is_fit(self, ours: Person) -> bool:
        return is_active(self._world, ours)

    def level_of(self, ours: Person) -> str:
        return level(self._world, ours)

    # Boarding

    @property
    def deck_ships(self) -> dict[str, str]:
        """The ship of each deck that is on one."""
        decks = self._world.decks
        return {deck.id: deck.ship for deck in decks.values() if deck.ship} if decks else {}

    def has_work_on(self, deck: str) -> bool:
        """Our people there have a fight on their hands, or hold what will win a ship."""
        return self.watches(deck) and (self._world.decks[deck].vital or contested(self._world, deck))

    def is_overrun(self, deck: str) -> bool:
        """We can see that boarders outnumber our people on a vital deck."""
        if not self.watches(deck) or not self._world.decks[deck].vital:
            return False
        sides = [each.side for each in active_on(self._world, deck)]
        return sum(hostile(side, self.side) for side in sides) > sides.count(self.side)

    # Ships

    @property
    def ids_in_the_fight(self) -> tuple[str, ...]:
        return tuple([ship.id for ship in self._world.ships.values() if ship.status == ACTIVE])

    @property
    def contacts(self) -> Sequence[Contact]:
        return list(self._world.ships.values())

    def contact(self, ship: str) -> Contact:
        return self._world.ships[ship]

    @property
    def fleet(self) -> list[Ship]:
        """Every ship whose sheet is open to this view."""
        return [ship for ship in self._world.ships.values() if self.knows(ship.side)]

    def own_ship(self, ship: str) -> Ship | None:
        found = self._world.ships[ship]
        return found if self.knows(found.side) else None

    def bridge(self, ours: Ship) -> dict[str, Person]:
        """The first officer at each station that has one."""
        people = self._world.people
        return {station: people[each] for each in reversed(ours.officers) for station in people[each].stations}

    def current_wr(self, ours: Ship, bank: Bank) -> int:
        return ratings.current_wr(self._world, ours, bank)

    def torpedo_wr(self, ours: Ship) -> int:
        return ratings.torpedo_wr(self._world, ours)

    def handling(self, ship: str) -> int:
        """It is open, as part of every attack DC."""
        return ratings.handling_of(self._world, self._world.ships[ship])

    def hostiles(self, ship: str) -> Sequence[Contact]:
        return ratings.hostiles_of(self._world, self._world.ships[ship])

    def readings(self, ship: str) -> Mapping[str, Reading]:
        """This side's last reading of each value, under the names that `get` has for them."""
        return self._world.intel.get(self.side, {}).get(ship, {})

    def fact(self, ship: str, name: str) -> bool | int | str | None:
        """A value that a scan can show: as it is now if the ship is ours, and otherwise as last read."""
        if own := self.own_ship(ship):
            return scans.facts(self._world, own, scans.item_showing(name)).get(name)
        reading = self.readings(ship).get(name)
        return reading.value if reading else None

    def known(self, ship: str, name: str) -> int | None:
        """A `fact` that is a number, or true or false."""
        value = self.fact(ship, name)
        return None if isinstance(value, str) else value

    def attack_dc(self, attacker: str, target: str) -> int:
        ships = self._world.ships
        return ratings.attack_dc(self._world, ships[attacker], ships[target])

    def screen(self, target: str, unread: int = UNREAD) -> Screen:
        """A ship's shields as far as we know, with `unread` for an SR that we do not."""
        world = self._world
        ship, coverer = world.ships[target], ratings.coverer_of(world, world.ships[target])
        cover = None
        if coverer and self.known(coverer.id, "shields") != 0:
            cover = unread if (read := self.known(coverer.id, "sr")) is None else read
        sr = self.known(target, "sr")
        if self.knows(ship.side):
            up = shields_are_up(ship)
        else:
            lowered = not ship.reinforced and self.known(target, "raised") is False
            up = not (ship.covering or ship.observed.bare or lowered or self.known(target, "shields") == 0)
        return Screen(unread if sr is None else sr, up, ship.reinforced, cover)

    def sr_facing(self, attacker: str, target: str) -> int | None:
        """The SR that a hit from this ship would meet, as far as we know."""
        sr = self.screen(target).sr_on(self._world.ships[target].facing[attacker])
        return None if sr == UNREAD else sr

    def damage_dice(self, attacker: str, target: str, wr: int) -> Dice | None:
        hit = impact(self.tables, wr, self.screen(target), self._world.ships[target].facing[attacker])
        return None if hit.sr == UNREAD else hit.dice

    def is_covered(self, ship: str) -> bool:
        return ratings.coverer_of(self._world, self._world.ships[ship]) is not None

    def aim(self, ours: Ship, gunner: Person, target: str = "") -> int:
        return total_of(aim_parts(self._world, ours, gunner, target))

    def hesitation(self, ship: str) -> int:
        return hesitation_of(self._world, ship)

    def seems_able_to_pilot(self, ship: str) -> bool:
        found = self._world.ships[ship]
        if self.knows(found.side):
            return ratings.pilot_of(self._world, found) is not None
        readings = self.readings(ship)
        speed, damage = readings.get("impulse"), readings.get("damage.impulse")
        crippled = (speed and speed.value == 0) or (damage and damage.value == OFFLINE)
        return not crippled and ratings.officer_at(self._world, found, "helm") is not None

    def piloting_of(self, ship: str) -> tuple[int | None, bool]:
        """A ship's piloting modifier if we know it, and whether it has advantage."""
        found = self._world.ships[ship]
        pilot = ratings.pilot_of(self._world, found) if self.knows(found.side) else None
        if pilot is None:
            return found.observed.piloting, False
        check = piloting(self._world, found, pilot, "")
        return sum(number for number, _ in check.parts), check.advantage
