"""From the tables of a scenario to a world that has not begun, checking what concerns more than one table."""

from collections import Counter
from collections.abc import Iterable
from itertools import permutations
from typing import NamedTuple

from rules.base.events import PLAYERS
from rules.base.words import fold, keyword, suggestion
from rules.state.decks import Lying, Square
from rules.state.people import RELIEF, Person, Weapon
from rules.state.ships import BANDS, FORE, SHORT, Ship
from rules.state.world import MOST_DECKS, MOST_PEOPLE, MOST_SHIPS, World, hostile
from scenarios.building import placing, records
from scenarios.building.house_rules import amended
from scenarios.building.stunts import Workshop
from scenarios.format.declaring import values_of
from scenarios.format.fields import square_of
from scenarios.format.models import (
    CrewModel,
    DeckModel,
    PersonModel,
    PositionModel,
    ScenarioModel,
    ShipModel,
    WeaponModel,
)
from scenarios.format.problems import Spot
from scenarios.library.entries import EntryReader

IN_RESERVE = "a reserve"


class Hand(NamedTuple):
    """A person's table, and where it came from."""

    id: str
    table: PersonModel
    spot: Spot


def copies(id: str, name: str, count: int) -> list[tuple[str, str]]:
    """The id and name of each of "three of these"."""
    if count == 1:
        return [(id, name or id)]
    return [(f"{id}-{number}", f"{name or id} {number}") for number in range(1, count + 1)]


class Builder:
    def __init__(self, reader: EntryReader) -> None:
        self.reader = reader
        self.world = World()
        self.workshop = Workshop(reader)
        self._ids: dict[str, str] = {}  # every id in use, folded, and what has it
        # What a folded id stands for. A faulty table stands for nothing, and naming it is no further fault.
        self._ships: dict[str, list[Ship]] = {}
        self._decks: dict[str, str] = {}
        self._weapons: dict[str, str] = {}
        self._hands: dict[str, Hand] = {}
        self._standing: dict[str, dict[Square, str]] = {}

    def build(self, scenario: ScenarioModel, top: Spot) -> World:
        world = self.world
        for name, value in values_of(World, scenario).items():
            setattr(world, name, value)
        world.notes = [scenario.note] if scenario.note else []
        world.opening_range = BANDS.index(scenario.range)
        world.start = dict(scenario.start)
        world.actions = self.workshop.actions_of(scenario, top)
        if scenario.tables:
            world.tables = amended(world.tables, scenario.tables, top / "tables")
        for section, tables in (("ships", scenario.ships), ("people", scenario.people)):
            for id in (id for id, each in tables.items() if each.reserve):
                self._claim(id, IN_RESERVE, top / section / id)
        staffed = {fold(person.ship) for person in scenario.people.values() if person.stations}
        for id, weapon in scenario.weapons.items():
            self.add_weapon(id, weapon, top / "weapons" / id)
        for id, ship in scenario.ships.items():
            if not ship.reserve:
                self.add_ship(id, ship, top / "ships" / id, staffed=fold(id) in staffed)
        for id, deck in scenario.decks.items():
            self.add_deck(id, deck, top / "decks" / id)
        self.add_people({id: each for id, each in scenario.people.items() if not each.reserve}, top / "people")
        self._lay_out(scenario.positions, top / "positions")
        if not world.people and not top.problems.found:
            (top / "people").fault("nobody is in this scenario. Add a person, or give a ship `officers`.")
        return world

    @property
    def has_reserves(self) -> bool:
        return IN_RESERVE in self._ids.values()

    def _claim(self, id: str, what: str, spot: Spot) -> bool:
        if holder := self._ids.get(fold(id)):
            spot.fault(f"the id {id} already belongs to {holder}. Ids must differ by more than letter case.")
        else:
            self._ids[fold(id)] = what
        return not holder

    def arm(self, weapons: Iterable[Weapon]) -> None:
        for weapon in weapons:
            self.world.weapons[weapon.id], self._weapons[keyword(weapon.id)] = weapon, weapon.id

    def add_weapon(self, id: str, written: WeaponModel, spot: Spot) -> None:
        if keyword(id) in self._weapons:
            spot.fault(f"the id {id} already belongs to a weapon. Ids must differ by more than letter case.")
        self._weapons[keyword(id)] = id
        if table := self.reader.complete(written, spot):
            _require(table, spot, skill='"energy_weapon"', damage='"2d6+4"')
            self.world.weapons[id] = records.weapon_of(id, table)

    def _weapon(self, name: str, spot: Spot) -> str:
        """The id of a weapon of this file's, or else of the library's, which then joins the world."""
        id = keyword(name)
        if id not in self._weapons:
            if id not in (library := self.reader.names("weapons")):
                spot.fault(f"there is no weapon '{name}'. {suggestion(name, [*self._weapons.values(), *library])}")
                return ""
            self.add_weapon(id, WeaponModel.model_construct(like=id), Spot(spot.problems, str(library[id])))
        return self._weapons[id]

    def add_ship(self, id: str, written: ShipModel, spot: Spot, staffed: bool = False) -> None:
        """A ship that the scenario has `staffed` itself does without its class's officers."""
        group = self._ships.setdefault(fold(id), [])
        table = self.reader.complete(written, spot)
        if not table or not self._claim(id, "a ship", spot):
            return
        _require(table, spot, side='"players"', hull="60")
        if len(self.world.ships) + table.count > MOST_SHIPS:
            spot.fault(f"this makes more than {MOST_SHIPS} ships, which is the limit.")
            spot.problems.refuse()
        officers = written.officers if staffed else table.officers
        crew = None if fold(officers) in ("", "none") else self.reader.entry(CrewModel, officers, spot / "officers")
        # A class's name is its type, which is a secret until someone scans it.
        nameless = not written.name and fold(table.name) == fold(table.type) and keyword(table.name) != keyword(id)
        for copy, name in copies(id, "" if nameless else table.name, table.count):
            if copy == id or self._claim(copy, f"a copy of {id}", spot):
                ship = self.world.ships[copy] = records.ship_of(copy, name, table)
                ship.actions = self.workshop.actions_of(table, spot)
                self._ships[fold(copy)] = [ship]
                group.append(ship)
                for key, deck in table.decks.items():
                    self._add_own_deck(ship, key, deck, spot / "decks" / key)
                if crew:
                    source = Spot(spot.problems, str(self.reader.names("crews")[keyword(officers)]))
                    self.enlist(crew, ship, source, own_ids=ship.side == PLAYERS and table.count == 1)
                    self._count_people(len(self._hands), spot)

    def _add_own_deck(self, ship: Ship, key: str, written: DeckModel, spot: Spot) -> None:
        id = f"{ship.id}-{key}"
        self.add_deck(id, written.model_copy(update={"ship": ship.id}), spot)
        if deck := self.world.decks.get(id):
            deck.own_id, deck.name = key, key if deck.name == id else deck.name

    def enlist(self, crew: CrewModel, ship: Ship, spot: Spot, own_ids: bool) -> None:
        """Sign a crew on. The players keep their own ids, and others are known by their ship's as well."""
        own_ids = own_ids and not any(fold(id) in self._hands or fold(id) in self._ids for id in crew.people)
        for id, table in crew.people.items():
            named = table.model_copy(update={"name": table.name or id})
            self.sign_on(id if own_ids else f"{ship.id}-{id}", named, ship, spot / "people" / id)

    def sign_on(self, id: str, table: PersonModel, ship: Ship, spot: Spot) -> None:
        hand = Hand(id, table.model_copy(update={"ship": ship.id, "side": None, "deck": "", "at": None}), spot)
        if self._hands.setdefault(fold(id), hand) is not hand:
            spot.fault(f"the id {id} already belongs to a person. Ids must differ by more than letter case.")

    def _count_people(self, count: int, spot: Spot) -> None:
        if count > MOST_PEOPLE:
            spot.fault(f"this makes more than {MOST_PEOPLE} people, which is the limit.")
            spot.problems.refuse()

    def _one_ship(self, name: str, spot: Spot) -> Ship | None:
        group = self._group(name, spot)
        if len(group) > 1:
            spot.fault(f"there are {len(group)} of {name}. Name one, such as {group[0].id}.")
        return group[0] if group else None

    def _group(self, name: str, spot: Spot) -> list[Ship]:
        if self._ids.get(fold(name)) == IN_RESERVE:
            spot.fault(f"{name} is in reserve. It arrives with its `officers`, where its event's `add` says.")
        elif fold(name) not in self._ships and not spot.unreadable("ships", name):
            spot.fault(f"there is no ship '{name}'. {suggestion(name, self.world.ships)}")
        return self._ships.get(fold(name), [])

    def add_deck(self, id: str, written: DeckModel, spot: Spot) -> None:
        self._decks.setdefault(fold(id), id)
        table = self.reader.complete(written, spot)
        if not table or not self._claim(id, "a deck", spot):
            return
        _require(table, spot, map='"""…rows of . and #…"""')
        deck = records.deck_of(id, table)
        deck.actions = self.workshop.actions_of(table, spot, deck if deck.rows else None)
        if table.ship and (ship := self._one_ship(table.ship, spot / "ship")):
            deck.ship = ship.id
        if len(self.world.decks) >= MOST_DECKS:
            spot.fault(f"this makes more than {MOST_DECKS} decks, which is the limit.")
            spot.problems.refuse()
        if deck.rows:
            self.world.decks[id] = deck
            for name, place in table.things.items():
                deck.things.append(Lying(name, square_of(place)))
                if keyword(name) in self.reader.names("weapons") or keyword(name) in self._weapons:
                    deck.things[-1].name = self._weapon(name, spot / "things" / name)
                if reason := placing.unfit(deck, square_of(place)):
                    (spot / "things" / name).fault(reason)
            if deck.generator and (reason := placing.off_map(deck, deck.generator)):
                (spot / "generator").fault(reason)
            for key, area in deck.areas.items():
                _require(table.areas[key], spot / "areas" / key, **{"from": '"1,1"', "to": '"4,3"'})
                for corner, square in (("from", area.start), ("to", area.end)):
                    if reason := placing.off_map(deck, square):
                        (spot / "areas" / key / corner).fault(reason)

    def add_people(self, people: dict[str, PersonModel], spot: Spot) -> None:
        """Those who were enlisted, and then these. A table with the id of someone enlisted changes their sheet."""
        enlisted, others = dict(self._hands), []
        namesakes = Counter(keyword(each.like) for each in people.values() if not each.name)
        for id, written in people.items():
            if table := self.reader.complete(written, spot / id):
                if hand := enlisted.pop(fold(id), None):
                    self._hands[fold(id)] = Hand(hand.id, table.over(hand.table), spot / id)
                elif not written.name and namesakes[keyword(written.like)] > 1:
                    others.append(Hand(id, table.model_copy(update={"name": ""}), spot / id))
                else:
                    others.append(Hand(id, table, spot / id))
        groups = [(hand, self._add_person(hand)) for hand in [*self._hands.values(), *others]]
        # Everyone with a square of their own takes it before any copies spread out.
        for hand, group in groups:
            self._stand(group[:1], hand, exactly=True)
        for hand, group in groups:
            self._stand(group[1:], hand, exactly=False)

    def _add_person(self, hand: Hand) -> list[Person]:
        _, table, spot = hand
        self._count_people(len(self.world.people) + table.count, spot)
        ship = self._one_ship(table.ship, spot / "ship") if table.ship else None
        deck = self.world.decks.get(self._decks.get(fold(table.deck), ""))
        self._check_posting(table, ship, spot)
        held = self._weapon(table.ground.weapon, spot / "ground" / "weapon") if table.ground.weapon else ""
        carried = [self._weapon(name, spot / "ground" / "carries" / n) for n, name in enumerate(table.ground.carries)]
        group = []
        for id, name in copies(hand.id, table.name, table.count):
            if not self._claim(id, "a person", spot):
                continue
            if table.stations:
                self._claim(id + RELIEF, f"the relief officer of {id}", spot)
            person = self.world.people[id] = records.person_of(id, name, table)
            person.actions = self.workshop.actions_of(table, spot)
            person.ground.weapon = held
            person.ground.carries = [each for each in dict.fromkeys(carried) if each != held]
            if ship:
                person.ship, person.aboard, person.side = ship.id, ship.id, person.side or ship.side
            if deck:
                person.deck, person.aboard = deck.id, deck.ship or deck.id
                if not person.side and not table.ship and deck.ship:
                    person.side = self.world.ships[deck.ship].side
            group.append(person)
        if not table.side and not table.ship and deck and not deck.ship:
            _require(table, spot, side='"players"')
        return group

    def _check_posting(self, table: PersonModel, ship: Ship | None, spot: Spot) -> None:
        if table.deck and fold(table.deck) not in self._decks and not spot.unreadable("decks", table.deck):
            (spot / "deck").fault(f"there is no deck '{table.deck}'. {suggestion(table.deck, self._decks.values())}")
        if table.deck:
            _require(table, spot, at='"2,1"')
        elif table.at:
            (spot / "deck").fault(f"is missing. Name the deck that square {table.at} is on.")
        elif not table.ship and self.world.calm:
            _require(table, spot, side='"players"')
        elif not table.ship and not (spot / "deck").explained:
            (spot / "ship").fault("is missing. Everyone starts on a ship or a deck.")
        if table.stations and not table.ship:
            (spot / "ship").fault("is missing. Name the ship whose stations they hold.")
        if ship and ship.side and table.stations and table.side not in (None, ship.side):
            (spot / "side").fault(f"an officer is on their ship's side, which is {ship.side}. Leave this key out.")

    def _stand(self, group: Iterable[Person], hand: Hand, exactly: bool) -> None:
        spot = hand.spot / "at"
        for person in group:
            if not person.deck or not hand.table.at or spot.explained:
                return
            deck, square = self.world.decks[person.deck], square_of(hand.table.at)
            taken = self._standing.setdefault(deck.id, {})
            if reason := placing.unfit(deck, square):
                spot.fault(reason)
            elif exactly and square in taken:
                spot.fault(f"{taken[square]} is already on square {hand.table.at} of deck {deck.id}. Move one of them.")
            elif free := next(placing.free_squares(deck, square, taken), None):
                person.at, taken[free] = free, person.id
            else:
                spot.fault(f"deck {deck.id} has no room for {hand.table.count} round square {hand.table.at}.")

    def _lay_out(self, positions: list[PositionModel], spot: Spot) -> None:
        for ship, other in permutations(self.world.ships.values(), 2):
            ship.ranges[other.id] = self.world.opening_range if hostile(ship.side, other.side) else SHORT
            ship.facing[other.id] = FORE
        laid: dict[tuple[str, str], PositionModel] = {}
        for index, position in enumerate(positions):
            between = spot / index / "between"
            if not position.between:
                between.fault('is missing. Add a line such as between = ["ours", "theirs"].')
                continue
            ones, others = (self._group(name, between / n) for n, name in enumerate(position.between))
            if len(ones) == 1 and ones == others:
                between.fault("names one ship twice. Name two different ships.")
            one_id, other_id = sorted(map(fold, position.between))
            if laid.setdefault((one_id, other_id), position) is not position:
                between.fault("these two already have a position. Keep one.")
                continue
            for ship, other in ((a, b) for a in ones for b in others if a is not b):
                if position.range:
                    ship.ranges[other.id] = other.ranges[ship.id] = BANDS.index(position.range)
                if position.facing:
                    ship.facing[other.id], other.facing[ship.id] = position.facing


def _require(table: object, spot: Spot, **examples: str) -> None:
    for key, example in examples.items():
        if getattr(table, key) is None:
            (spot / key).fault(f"is missing. Add a line such as {key} = {example}.")
