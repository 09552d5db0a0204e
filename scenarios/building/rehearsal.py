"""Trying a file's commands and conditions on a copy of the world, so that no mistake in them waits until play."""

import pickle
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path

from rules.actions import commands
from rules.actions.catalogue import ACTIONS
from rules.actions.gm.cast import launch
from rules.base.events import PLAYERS
from rules.base.orders import Order
from rules.base.words import Refused, fold, keyword, listed, match, nearest, suggestion
from rules.play.things import weapon_called
from rules.play.turn import Turn
from rules.state.decks import FLOOR, Deck
from rules.state.library import Recruit, Supply
from rules.state.people import Person
from rules.state.ships import Ship
from rules.state.story import Conditions
from rules.state.stunts import ACTOR, DECK, PLACEHOLDER, SHIP, TARGET
from rules.state.world import World
from rules.story.conditions import read_condition
from rules.story.narration import POSTS
from rules.story.reserves import Reserves
from scenarios.format.fields import LARGEST_MAP
from scenarios.format.problems import Problem, Spot
from scenarios.library.catalog import Kind
from scenarios.library.entries import EntryReader

type Fetch = Callable[[EntryReader, Kind, Path], Recruit]
# A reserve's id, itself, and the count, side and place that its table gives.
type Reserve = Callable[[], tuple[str, Recruit, list[str]]]

# The GM's other commands answer the moment at the table, which a file cannot know.
SCRIPTED = (
    *("add", "damage", "end", "hurt", "modify", "narrate", "note", "objective", "remove", "reveal", "section", "set"),
    *("surrender", "trigger", "affect", "blast", "shockwave", "roll", "check", "group-check", "opposed-check"),
    *("add-action", "add-deck", "add-effect", "add-person", "add-weapon", "fight", "give"),
    "scene",
)
ARRIVALS = ("add", "add-action", "add-deck", "add-person", "add-weapon")
EVENT = "event"  # the stage with no stand-ins. An action's stage is named for the kind of its target, if any
SLIP = 0.85


def _leaves_someone_out(problem: Problem, file: str) -> bool:
    """After such a problem the world may lack an id that the story rightly names."""
    where = problem.where
    whole_table = len(where) <= 2 and where[:1] in (("ships",), ("people",), ("decks",))
    return problem.file != file or whole_table or where[-1:] in (("like",), ("officers",), ("map",), ("count",))


@contextmanager
def reporting(spot: Spot) -> Iterator[None]:
    try:
        yield
    except Refused as refusal:
        incomplete = any(_leaves_someone_out(each, spot.file) for each in spot.problems.found)
        if not (incomplete and str(refusal).startswith("there is no")):
            spot.fault(str(refusal))


@dataclass(slots=True)
class Passage:
    """A list of commands. Once tried, they are written `into` their event or action as they will be played."""

    spot: Spot
    stage: str
    reserves: dict[str, str]
    into: list[str]
    orders: dict[int, Order] = field(default_factory=dict)


class Stock(Reserves):
    """Reserves that keep a copy of whatever is asked of the scenario's, or else of the library."""

    def __init__(self, packed: dict[str, str], rehearsal: Rehearsal) -> None:
        super().__init__(packed)
        self._scenario, self._reader, self._fetch = rehearsal.reserves, rehearsal.reader, rehearsal.fetch

    def names(self, kind: Supply) -> list[str]:
        return list(dict.fromkeys([*super().names(kind), *self._scenario.names(kind), *self._reader.names(kind)]))

    def supply(self, kind: Supply, name: str) -> Recruit:
        if name in self._scenario.names(kind) and name not in super().names(kind):
            self.keep_supply(kind, name, self._scenario.supply(kind, name))
        elif name not in super().names(kind):
            path = self._reader.names(kind)[name]
            recruit = self._fetch(self._reader, kind, path)
            if any(problem.file == str(path) for problem in self._reader.problems.found):
                raise Refused(f"the library's {name} cannot be used until its file is mended.")
            self.keep_supply(kind, name, recruit)
        return super().supply(kind, name)


def _with_stand_ins(world: World, target: str) -> World:
    """Their ids are the placeholders, so a line that names them is read like any other."""
    stage: World = pickle.loads(pickle.dumps(world))
    stage.decks[DECK] = Deck(DECK, DECK, [FLOOR * LARGEST_MAP] * LARGEST_MAP)
    for id in (SHIP, TARGET) if target == "ship" else (SHIP,):
        launch(stage, Ship(id, id, PLAYERS, max_hull=1, hull=1), None)
    for id in (ACTOR, TARGET) if target == "person" else (ACTOR,):
        stage.people[id] = Person(id, id, PLAYERS, SHIP, aboard=SHIP, deck=DECK)
    return stage


def _check_placeholders(line: str, stage: str) -> None:
    known = [ACTOR, SHIP, DECK, *([TARGET] if stage else [])]
    known += POSTS if fold(line).split()[:1] in (["narrate"], ["note"]) else ()
    for found in PLACEHOLDER.findall(line) if stage != EVENT else ():
        if fold(found) == TARGET and not stage:
            raise Refused(f'{TARGET} needs a target. Add a line such as target = "ship".')
        if fold(found) not in known:
            raise Refused(f"{found[:60]} is not a placeholder. {suggestion(found, known)}")


class Rehearsal:
    def __init__(self, world: World, reader: EntryReader, fetch: Fetch) -> None:
        self.reader, self.fetch = reader, fetch
        self.reserves = Reserves(world.story.reserves)
        self.turn = Turn(pickle.loads(pickle.dumps(world)), logging=False)
        self.turn.world.call_signs = False  # the story keeps its own ids, whichever signs the game gives
        self.in_reserve: dict[str, Reserve] = {}
        self.passages: list[Passage] = []
        self._stages = {EVENT: self.turn}

    def stage(self, name: str) -> Turn:
        if name not in self._stages:
            self._stages[name] = Turn(_with_stand_ins(self.turn.world, name), logging=False)
        return self._stages[name]

    def read(self, lines: list[str], passage: Passage) -> Passage:
        """It is tried with all the others, in `run_through`."""
        self.passages.append(passage)
        for index, line in enumerate(lines):
            with reporting(passage.spot / index):
                _check_placeholders(line, passage.stage)
                passage.orders[index] = _parse(line, "an event" if passage.stage == EVENT else "an action")
        return passage

    def run_through(self) -> None:
        """What arrives comes first, and decks before all, since anything else may name them."""

        def turn_of(order: Order) -> int:
            arrives = order.name in ARRIVALS and not PLACEHOLDER.search(str(order))
            return 0 if arrives and order.name == "add-deck" else 1 if arrives else 2

        lines = [(each, index) for each in self.passages for index in each.orders]
        for passage, index in sorted(lines, key=lambda line: turn_of(line[0].orders[line[1]])):
            order = passage.orders[index]
            arrives = turn_of(order) < 2
            turn = self.stage(EVENT if arrives else passage.stage)
            turn.library = Stock(passage.reserves, self)
            with reporting(passage.spot / index), turn.spoken_by("story"):
                passage.orders[index] = self._try(turn, order, turn.library, arrives)
        for passage in self.passages:
            passage.into[:] = map(str, passage.orders.values())

    def _try(self, turn: Turn, order: Order, stock: Stock, arrives: bool) -> Order:
        if order.name == "add":
            order, recruit = self._keep_recruit(order, stock)
            if not (recruit.ship or recruit.people):
                return order
        move = commands.prepare(turn, order)
        if arrives:
            commands.perform(turn, move)
        elif order.name == "set":
            slot, value = move.values
            if not slot.field.put:
                slot.assign(turn, value)  # which refuses, with the reason
            slot.field.kind.read(slot.world, slot.owner, value)
            return order._replace(args=(slot.path, value))
        elif order.name == "give":
            weapon_called(turn, move.values[1])  # so that the story keeps a copy
        elif order.name == "affect" and len(order.args) == 3:
            name, defined = move.values[1].id, stock.names("effects")
            if name not in defined and (meant := nearest(name, defined, SLIP)):
                raise Refused(f"'{name}' would be only a label, with no keys. Did you mean {meant}?")
        return order

    def _keep_recruit(self, order: Order, stock: Stock) -> tuple[Order, Recruit]:
        """So that a saved game needs no library."""
        word, *given = order.args
        if keyword(word) in self.in_reserve:
            name, recruit, defaults = self.in_reserve[keyword(word)]()
            given += defaults[len(given) :]
        else:
            ships, people = self.reader.names("ships"), self.reader.names("people")
            name = match(word, [*ships, *people, *self.in_reserve], "reserve or library entry")
            kind: Kind = "ships" if name in ships else "people"
            recruit = self.fetch(self.reader, kind, self.reader.names(kind)[name])
        if recruit.ship:
            for officer in recruit.people:
                officer.id = f"{recruit.ship.id}-{officer.id}"
        stock.keep(name, recruit)
        return order._replace(args=(name, *given)), recruit

    def conditions(self, lines: list[str], spot: Spot, stage: str = EVENT) -> Conditions:
        conditions = []
        for index, line in enumerate(lines):
            with reporting(spot / index):
                _check_placeholders(line, stage)
                conditions.append(read_condition(self.stage(stage).world, line))
        return conditions


def _parse(line: str, source: str) -> Order:
    words = [keyword(word) for word in line.split()[:3]]
    first, second = [*(words[1:] if words[:1] == [commands.SECRET] else words), "", ""][:2]
    if first not in SCRIPTED and f"{first}-{second}" not in SCRIPTED:
        hint = f"It can use {listed(sorted(SCRIPTED))}." if first in ACTIONS else suggestion(first, SCRIPTED)
        raise Refused(f"{source} cannot `{first[:60]}`. {hint}")
    return commands.parse(line)
