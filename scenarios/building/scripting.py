"""From a scenario's `start`, objectives and events to its story, trying each on a copy of the world."""

import pickle
from collections.abc import Iterator
from contextlib import contextmanager
from graphlib import CycleError, TopologicalSorter

from rules.actions import commands
from rules.actions.catalogue import ACTIONS
from rules.base.events import PLAYERS
from rules.base.orders import Order, Station
from rules.base.words import Refused, fold, keyword, listed, match, read_pair, suggestion
from rules.engine import clock
from rules.play.turn import Turn
from rules.state.library import Recruit
from rules.state.people import Person
from rules.state.ships import ACTIVE
from rules.state.story import EVENTS, MET, OBJECTIVES, Conditions, Happening, Objective, awaited
from rules.state.world import World
from rules.story import paths
from rules.story.conditions import read_condition
from rules.story.reserves import Reserves
from scenarios.building.recruits import recruit_from, recruit_of
from scenarios.format.models import EventModel, ObjectiveModel, PersonModel, ScenarioModel, ShipModel
from scenarios.format.problems import Problem, Spot
from scenarios.library.entries import EntryReader

# The GM's other commands answer the moment at the table, which a file cannot know.
EFFECTS = (
    "add", "damage", "end", "hurt", "modify", "narrate", "note", "objective", "remove", "reveal", "section", "set",
    "surrender", "trigger",
)  # fmt: skip


def _leaves_someone_out(problem: Problem, file: str) -> bool:
    """After such a problem the world may lack an id that the story rightly names."""
    where = problem.where
    whole_table = len(where) <= 2 and where[:1] in (("ships",), ("people",), ("decks",))
    return problem.file != file or whole_table or where[-1:] in (("like",), ("officers",), ("map",), ("count",))


class Script:
    def __init__(self, scenario: ScenarioModel, world: World, reader: EntryReader, top: Spot) -> None:
        self.scenario, self.world, self.reader, self.top = scenario, world, reader, top
        self.story = story = world.story
        story.objectives = {
            id: Objective(each.text or id, optional=each.optional) for id, each in scenario.objectives.items()
        }
        story.events = {id: Happening(repeat=each.repeat) for id, each in scenario.events.items()}
        self._rehearsal = Turn(pickle.loads(pickle.dumps(world)), library=Reserves(story), logging=False)
        self._rehearsal.world.call_signs = False  # the story keeps its own ids, whichever signs the game gives
        self._in_reserve: dict[str, tuple[str, ShipModel | PersonModel, Spot]] = {}
        for section, tables in (("ships", scenario.ships), ("people", scenario.people)):
            for id, table in tables.items():
                if table.reserve:
                    self._in_reserve[keyword(id)] = id, table, top / section / id

    def write(self) -> None:
        self._try_start()
        for section, ids in ((EVENTS, self.story.events), (OBJECTIVES, self.story.objectives)):
            first: dict[str, str] = {}
            for id in (id for id in ids if first.setdefault(keyword(id), id) != id):
                (self.top / section / id).fault(
                    f"the id {id} is given twice. Ids must differ by more than letter case."
                )
        spots = {id: self.top / "events" / id for id in self.scenario.events}
        orders = {id: self._parse(event, spots[id]) for id, event in self.scenario.events.items()}
        # Those who arrive come first, since anything else may name them.
        for adding in (True, False):
            for id, lines in orders.items():
                for index, order in lines.items():
                    if (order.name == "add") == adding:
                        with self._reporting(spots[id] / "do" / index):
                            lines[index] = self._try_add(order) if adding else self._try_effect(order)
        for id, event in self.scenario.events.items():
            self.story.events[id].when = self._conditions(event.when, spots[id] / "when")
            self.story.events[id].commands = [str(order) for order in orders[id].values()]
        for id, objective in self.scenario.objectives.items():
            self._write_objective(self.story.objectives[id], objective, self.top / "objectives" / id)
        self._write_ship_plans()
        self._refuse_circles(orders)
        added = {keyword(order.args[0]) for each in orders.values() for order in each.values() if order.name == "add"}
        for id, _, spot in self._in_reserve.values():
            if keyword(id) not in added:
                (spot / "reserve").fault(f'no event brings it in. Give one do = "add {id}".')

    @contextmanager
    def _reporting(self, spot: Spot) -> Iterator[None]:
        try:
            yield
        except Refused as refusal:
            incomplete = any(_leaves_someone_out(each, spot.file) for each in spot.problems.found)
            if not (incomplete and str(refusal).startswith("there is no")):
                spot.fault(str(refusal))

    def _try_start(self) -> None:
        turn = self._rehearsal
        turn.world.start = {}
        clock.set_the_scene(turn)
        start = {}
        for path, value in self.world.start.items():
            with self._reporting(self.top / "start" / path):
                slot = paths.look_up(turn.world, path)
                slot.assign(turn, value)
                if slot.path in start:
                    raise Refused(f"{slot.path} is given twice. Keep one.")
                start[slot.path] = value
        self.world.start = start
        for ship in turn.world.ships.values():
            ship.status = ACTIVE  # an event may bring it back before another names it

    def _parse(self, event: EventModel, spot: Spot) -> dict[int, Order]:
        if not event.do:
            (spot / "do").fault('is missing. Add a line such as do = ["narrate The lights go out."].')
        orders = {}
        for index, line in enumerate(event.do):
            with self._reporting(spot / "do" / index):
                word = [*line.split(), ""][0]
                if keyword(word) not in EFFECTS:
                    hint = f"It can use {listed(EFFECTS)}." if keyword(word) in ACTIONS else suggestion(word, EFFECTS)
                    raise Refused(f"an event cannot `{word[:60]}`. {hint}")
                orders[index] = commands.parse(line)
        return orders

    def _try_effect(self, order: Order) -> Order:
        move = commands.prepare(self._rehearsal, order)
        if order.name == "set":
            slot, value = move.values
            if not slot.field.put:
                slot.assign(self._rehearsal, value)  # which refuses, with the reason
            slot.field.kind.read(slot.world, slot.owner, value)
            return order._replace(args=(slot.path, value))
        return order

    def _try_add(self, order: Order) -> Order:
        """Keep what it adds with the story, so that a saved game needs no library."""
        word, *given = order.args
        if keyword(word) in self._in_reserve:
            name, recruit, defaults = self._from_reserve(*self._in_reserve[keyword(word)])
            given += defaults[len(given) :]
        else:
            name, recruit = self._from_library(word)
        if recruit.ship:
            for officer in recruit.people:
                officer.id = f"{recruit.ship.id}-{officer.id}"
        Reserves(self.story).keep(name, recruit)
        order = order._replace(args=(name, *given))
        if recruit.ship or recruit.people:
            commands.interject(self._rehearsal, order)
        return order

    def _from_reserve(self, id: str, written: ShipModel | PersonModel, spot: Spot) -> tuple[str, Recruit, list[str]]:
        """With the count, side and place that its table gives."""
        table = self.reader.complete(written, spot) or written
        weapons = self.world.weapons.values()
        recruit = recruit_of(self.reader, id, written if isinstance(written, ShipModel) else table, spot, weapons)
        if not table.side:
            (spot / "side").fault('is missing. Add a line such as side = "raiders".')
        place = (table.deck or table.ship) if isinstance(table, PersonModel) else ""
        if isinstance(table, PersonModel) and table.at:
            (spot / "at").fault(f"a reserve arrives on the deck's pads. To move them, follow `add` with `set {id}.at`.")
        return id, recruit, [str(table.count), table.side or "enemies", *[place] * bool(place)]

    def _from_library(self, word: str) -> tuple[str, Recruit]:
        ships, people = self.reader.names("ships"), self.reader.names("people")
        name = match(word, [*ships, *people, *self._in_reserve], "reserve or library entry")
        if name in ships:
            return name, recruit_from(self.reader, "ships", ships[name])
        return name, recruit_from(self.reader, "people", people[name])

    def _conditions(self, lines: list[str], spot: Spot) -> Conditions:
        conditions = []
        for index, line in enumerate(lines):
            with self._reporting(spot / index):
                conditions.append(read_condition(self._rehearsal.world, line))
        return conditions

    def _write_objective(self, objective: Objective, table: ObjectiveModel, spot: Spot) -> None:
        if not table.text:
            (spot / "text").fault('is missing. Add a line such as text = "Survive five rounds".')
        if not table.met and not table.failed and not (spot / "failed").explained:
            (spot / "met").fault('is missing. Add a line such as met = "round > 5", or one for `failed`.')
        objective.when = self._conditions(table.when, spot / "when")
        objective.met = self._conditions(table.met, spot / "met")
        objective.failed = self._conditions(table.failed, spot / "failed")
        objective.plan = self._plan(
            table.plan, spot, [id for id, ship in self.world.ships.items() if ship.side == PLAYERS]
        )

    def _write_ship_plans(self) -> None:
        """Those of the reserves too. A counted ship's copies share its table."""
        reserves = Reserves(self.story)
        recruits = {name: reserves.recruit(name) for name in reserves.ship_names()}
        for ship in [*self.world.ships.values(), *(each.ship for each in recruits.values())]:
            if ship and ship.plan:
                id = ship.id if ship.id in self.scenario.ships else ship.id.rpartition("-")[0] or ship.id
                ship.plan = self._plan(ship.plan, self.top / "ships" / id, [ship.id, f"{ship.id}-1"])
        for name, recruit in recruits.items():
            reserves.keep(name, recruit)

    def _plan(self, lines: list[str], spot: Spot, ships: list[str]) -> list[str]:
        """As an officer of one of these ships would read it."""
        officer = next((each for each in self._rehearsal.world.people.values() if each.ship in ships), None)
        plan = []
        for index, line in enumerate(lines):
            with self._reporting(spot / "plan" / index):
                plan.append(str(self._try_plan(commands.parse(line), officer)))
        return plan

    def _try_plan(self, order: Order, officer: Person | None) -> Order:
        """Its words become the ids and keywords as they are spelled, so that the autopilot can compare them."""
        turn, action = self._rehearsal, ACTIONS[order.name]
        if not action.uses_a_character:
            raise Refused(f"a plan holds the characters' actions, and `{order.name}` is not one.")
        for param, word in zip(action.params, order.args, strict=False):
            if param.kind == "person":
                match(word, turn.world.people, "person")  # whether they can be reached is for the moment to say
            elif param.kind == "square":
                read_pair(word)
            elif officer and action.station is not Station.AWAY:
                param.read(turn.take(officer), word)
        ids = {fold(each): each for table in (turn.world.ships, turn.world.people, turn.world.decks) for each in table}
        return Order(order.name, tuple(ids.get(fold(word), keyword(word)) for word in order.args))

    def _refuse_circles(self, orders: dict[str, dict[int, Order]]) -> None:
        events = {fold(id): id for id in self.story.events}
        at_once: dict[str, list[str]] = {}
        triggered = set()
        for id, lines in orders.items():
            for order in lines.values():
                if order.name == "trigger" and (other := events.get(fold(order.args[0]))):
                    triggered.add(other)
                    if not any(word.strip("+0") for word in order.args[1:]):
                        at_once.setdefault(other, []).append(id)
        if circle := _circle(at_once):
            (self.top / "events" / circle[0] / "do").fault(
                f"these events would fire each other without end: {' → '.join(circle)}. "
                f"Remove a trigger, or delay it, as in `trigger {circle[1]} 1`."
            )
        waiting = {
            id: awaited(each.when, EVENTS, True) for id, each in self.story.events.items() if id not in triggered
        }
        if circle := _circle(waiting):
            (self.top / "events" / circle[0] / "when").fault(
                f"these events wait for each other, so none can fire: {' → '.join(circle)}. Remove a condition."
            )
        waiting = {id: awaited(each.when + each.met, OBJECTIVES, MET) for id, each in self.story.objectives.items()}
        if circle := _circle(waiting):
            (self.top / "objectives" / circle[0]).fault(
                f"these objectives wait for each other, so none can be met: {' → '.join(circle)}. Remove a condition."
            )


def _circle(before: dict[str, list[str]]) -> list[str]:
    try:
        TopologicalSorter(before).prepare()
    except CycleError as error:
        return list(error.args[1])
    return []
