"""What one side knows. Screens, line mode and the autopilot get this, and never the true state."""

from collections.abc import Mapping, Sequence
from typing import Protocol

from rules.base.events import PLAYERS
from rules.knowledge.goals import Goal, as_cast, goals
from rules.knowledge.redaction import redact
from rules.knowledge.sight import Sight
from rules.mechanics import ratings, scans
from rules.mechanics.bridge_checks import aim_parts, hesitation_of, piloting
from rules.mechanics.condition import active_on, is_active, level, soak
from rules.mechanics.effects import bonus_parts, shift_parts, shifted
from rules.mechanics.hits import Screen, shields_are_up
from rules.mechanics.rolls import total_of
from rules.state.decks import Square
from rules.state.effects import NamedEffect
from rules.state.memory import Sighting
from rules.state.people import Person
from rules.state.ships import ACTIVE, OFFLINE, Bank, Countdown, Effect, Observed, Reading, Ship
from rules.state.stunts import Opening
from rules.state.tables import Tables
from rules.state.world import World, hostile

UNREAD = -1
FASTEST = 9  # impulse. An effect that takes this much off is taken to stop a ship whose speed we have not read


class Contact(Protocol):
    """The part of any ship that the whole table sees."""

    id: str
    name: str
    side: str
    status: str
    picture: str  # once it has been scanned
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
    player: str


class View:
    """`world` holds only what the side knows, so nothing that is worked out from it can leak. The GM's is whole."""

    __slots__ = ("_ship_plans", "between_turns", "gm", "objectives", "openings", "plans", "side", "world")

    between_turns: bool  # a question can come while it is nobody's turn: in a chase, or for a torpedo's dice
    objectives: list[Goal]
    openings: dict[str, list[Opening]]  # the actions from files that are open to each of ours. The engine fills it in
    plans: tuple[str, ...] | None  # the commands that would further the objectives now, if there are objectives

    def __init__(self, world: World, side: str = PLAYERS, gm: bool = False) -> None:
        self.side, self.gm, self.world = side, gm, world if gm else World()
        self.openings = {}
        self.catch_up(world)

    def catch_up(self, world: World) -> View:
        """Look again at the world that it was made from, which it does not keep."""
        if not self.gm:
            redact(Sight(world, self.side), self.world)
            for id, readings in world.intel.get(self.side, {}).items():
                if "type" in readings and id in self.world.ships:
                    self.world.ships[id].picture = world.ships[id].picture
        self.between_turns, self.objectives, self.plans = not world.actor, [], None
        recast = (ship for ship in world.ships.values() if ship.plan and self.knows(ship.side)) if world.roles else ()
        self._ship_plans = {ship.id: as_cast(world, ship.plan) for ship in recast}
        if world.story.objectives and self.knows(PLAYERS):
            self.objectives = goals(world, self.gm)
            self.plans = tuple([line for goal in self.objectives for line in goal.plan])
        return self

    def knows(self, side: str) -> bool:
        """Whether that side's secrets are open to this view."""
        return self.gm or side == self.side

    # The table

    @property
    def title(self) -> str:
        return self.world.title

    @property
    def briefing(self) -> str:
        return self.world.briefing

    @property
    def tables(self) -> Tables:
        return self.world.tables

    @property
    def extras(self) -> Sequence[str]:
        return self.world.extras

    @property
    def at_warp(self) -> bool:
        return self.world.at_warp

    @property
    def modifier(self) -> int:
        return self.world.modifier

    @property
    def winner(self) -> str:
        return self.world.winner

    @property
    def notes(self) -> Sequence[str]:
        return self.world.notes

    def plan_of(self, ship: Ship) -> tuple[str, ...]:
        return self._ship_plans.get(ship.id) or tuple(ship.plan)

    # The clock

    @property
    def round(self) -> int:
        return self.world.round

    @property
    def segment(self) -> int:
        return self.world.segment

    @property
    def calm(self) -> bool:
        return self.world.calm

    @property
    def on_ground(self) -> bool:
        return self.world.on_ground

    @property
    def actor(self) -> Character | None:
        """Whose turn it is, unless the fight is over or they are out of sight."""
        return None if self.world.winner else self.world.people.get(self.world.actor)

    @property
    def order(self) -> Sequence[str]:
        return self.world.bridge_order.this_round

    @property
    def still_to_act(self) -> Sequence[str]:
        return self.world.bridge_order.waiting

    @property
    def next_round(self) -> Sequence[str]:
        return self.world.bridge_order.standing

    @property
    def countdowns(self) -> list[Countdown]:
        return self.world.countdowns

    @property
    def effects(self) -> list[Effect]:
        return self.world.effects

    @property
    def named_effects(self) -> list[NamedEffect]:
        return self.world.named_effects

    def bonus(self, who: Ship | Person, action: str) -> int:
        """What the effects that we know of add to the checks of this action."""
        return total_of(bonus_parts(self.world, who, action)) if self.world.named_effects else 0

    def consoles(self, deck: str) -> dict[Square, str]:
        """The squares where one of ours on this deck could take an action from a file, with its name."""
        here = (each for who, found in self.openings.items() if self.world.people[who].deck == deck for each in found)
        return {each.stunt.at: each.stunt.name for each in here if each.stunt.at and each.tries_left != 0}

    # People

    def watches(self, deck: str) -> bool:
        return Sight(self.world, self.side, self.gm).watches(deck)

    @property
    def last_seen(self) -> list[Sighting]:
        """The ships and people that were seen, and are now hidden or out of sight."""
        return Sight(self.world, self.side, self.gm).last_seen

    def character(self, person: str) -> Character:
        return self.world.people[person]

    def billing(self, person: str) -> str:
        return self.world.billing(self.world.people[person])

    @property
    def crew(self) -> list[Person]:
        """Everyone whose sheet is open to this view."""
        return [each for each in self.world.people.values() if self.knows(each.side)]

    def own_person(self, person: str) -> Person | None:
        found = self.world.people.get(person)
        return found if found and self.knows(found.side) else None

    def soak_of(self, person: str) -> int | None:
        """Their resistance + armor, if they are ours or a hit has shown it."""
        found = self.world.people[person]
        return soak(self.world, found) if found.ground.soak_known or self.knows(found.side) else None

    def is_fit(self, ours: Person) -> bool:
        return is_active(self.world, ours)

    def level_of(self, ours: Person) -> str:
        return level(self.world, ours)

    # Boarding

    @property
    def deck_ships(self) -> dict[str, str]:
        """The ship of each deck that is on one."""
        decks = self.world.decks
        return {deck.id: deck.ship for deck in decks.values() if deck.ship} if decks else {}

    def has_work_on(self, deck: str) -> bool:
        """Our people there have a fight on their hands, or hold what will win a ship."""
        sight = Sight(self.world, self.side, self.gm)
        return sight.watches(deck) and (self.world.decks[deck].vital or sight.knows_of_enemy_on(deck))

    def is_overrun(self, deck: str) -> bool:
        """We can see that boarders outnumber our people on a vital deck."""
        if not self.watches(deck) or not self.world.decks[deck].vital:
            return False
        sides = [each.side for each in active_on(self.world, deck)]
        return sum(hostile(side, self.side) for side in sides) > sides.count(self.side)

    # Ships

    @property
    def ids_in_the_fight(self) -> tuple[str, ...]:
        return tuple([ship.id for ship in self.world.ships.values() if ship.status == ACTIVE])

    @property
    def contacts(self) -> Sequence[Contact]:
        return list(self.world.ships.values())

    def contact(self, ship: str) -> Contact:
        return self.world.ships[ship]

    @property
    def fleet(self) -> list[Ship]:
        """Every ship whose sheet is open to this view."""
        return [ship for ship in self.world.ships.values() if self.knows(ship.side)]

    def own_ship(self, ship: str) -> Ship | None:
        found = self.world.ships[ship]
        return found if self.knows(found.side) else None

    def bridge(self, ours: Ship) -> dict[str, Person]:
        """The first officer at each station that has one."""
        people = self.world.people
        return {station: people[each] for each in reversed(ours.officers) for station in people[each].stations}

    def current_wr(self, ours: Ship, bank: Bank) -> int:
        return ratings.current_wr(self.world, ours, bank)

    def torpedo_wr(self, ours: Ship) -> int:
        return ratings.torpedo_wr(self.world, ours)

    def elusiveness(self, ship: str) -> int:
        """Its handling, with the effects on the DC to hit it."""
        world = self.world
        found = world.ships[ship]
        handling = ratings.handling_of(world, found)
        return handling + total_of(shift_parts(world, found, "dc")) if world.named_effects else handling

    def hostiles(self, ship: str) -> Sequence[Contact]:
        return ratings.hostiles_of(self.world, self.world.ships[ship])

    def readings(self, ship: str) -> Mapping[str, Reading]:
        """This side's last reading of each value, under the names that `get` has for them."""
        return self.world.intel.get(self.side, {}).get(ship, {})

    def fact(self, ship: str, name: str) -> bool | int | str | None:
        """A value that a scan can show: as it is now if the ship is ours, and otherwise as last read."""
        if own := self.own_ship(ship):
            return scans.facts(self.world, own, scans.item_showing(name)).get(name)
        reading = self.readings(ship).get(name)
        return reading.value if reading else None

    def known(self, ship: str, name: str) -> int | None:
        """A `fact` that is a number, or true or false."""
        value = self.fact(ship, name)
        return None if isinstance(value, str) else value

    def attack_dc(self, attacker: str, target: str) -> int:
        ships = self.world.ships
        return ratings.attack_dc(self.world, ships[attacker], ships[target])

    def screen(self, target: str, unread: int = UNREAD) -> Screen:
        """A ship's shields as far as we know, with `unread` for an SR that we do not."""
        world = self.world
        ship, coverer = world.ships[target], ratings.coverer_of(world, world.ships[target])
        cover = None
        if coverer and self.known(coverer.id, "shields") != 0:
            cover = unread if (read := self.known(coverer.id, "sr")) is None else read
        sr = self.known(target, "sr")
        up = shields_are_up(ship) if self.knows(ship.side) else not ship.covering and self._seems_shielded(ship)
        return Screen(unread if sr is None else sr, up, ship.reinforced, cover)

    def _seems_shielded(self, ship: Ship) -> bool:
        """A hit says more than an older reading."""
        seen, readings = ship.observed, self.readings(ship.id)
        strength, raised = (readings.get(name) for name in ("shields", "raised"))
        read = [each for each in (strength, None if ship.reinforced else raised) if each]
        if any(not each.value and (not seen.tested or each.segment > seen.tested) for each in read):
            return False
        return not seen.bare or bool(strength and strength.value and strength.segment > seen.tested)

    def is_covered(self, ship: str) -> bool:
        return ratings.coverer_of(self.world, self.world.ships[ship]) is not None

    def aim(self, ours: Ship, gunner: Person, target: str = "", action: str = "phasers") -> int:
        return total_of(aim_parts(self.world, ours, gunner, target, action))

    def hesitation(self, ship: str) -> int:
        return hesitation_of(self.world, ship)

    def seems_able_to_pilot(self, ship: str) -> bool:
        found = self.world.ships[ship]
        if self.knows(found.side):
            return ratings.pilot_of(self.world, found) is not None
        readings = self.readings(ship)
        speed, damage = readings.get("impulse"), readings.get("damage.impulse")
        crippled = (speed and speed.value == 0) or (damage and damage.value == OFFLINE)
        if self.world.named_effects and not crippled:
            sheet = readings.get("max-impulse")
            crippled = not shifted(self.world, found, "impulse", int(sheet.value) if sheet else FASTEST)
        return not crippled and ratings.officer_at(self.world, found, "helm") is not None

    def piloting_of(self, ship: str, action: str) -> tuple[int | None, bool]:
        """A ship's piloting modifier if we know it, and whether it has advantage."""
        found = self.world.ships[ship]
        pilot = ratings.pilot_of(self.world, found) if self.knows(found.side) else None
        if pilot is None:
            seen = found.observed.piloting
            return None if seen is None else seen + self.bonus(found, action), False
        check = piloting(self.world, found, pilot, "", action)
        return sum(number for number, _ in check.parts), check.advantage
