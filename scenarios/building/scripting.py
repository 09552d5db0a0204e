"""From a scenario's `start`, objectives, events and actions to its story, trying each on a copy of the world."""

from dataclasses import replace
from functools import partial
from graphlib import CycleError, TopologicalSorter

from rules.actions import commands
from rules.actions.catalogue import ACTIONS
from rules.base.events import PLAYERS
from rules.base.orders import Order, Station
from rules.base.words import Refused, find, fold, keyword, match, read_pair
from rules.engine import clock
from rules.state.library import Recruit
from rules.state.people import Person
from rules.state.ships import ACTIVE
from rules.state.story import EVENTS, MET, OBJECTIVES, Happening, Objective, awaited, last_round
from rules.state.stunts import DO
from rules.state.world import World
from rules.story import paths
from rules.story.offers import every_stunt
from scenarios.building.recruits import recruit_from, recruit_of
from scenarios.building.rehearsal import EVENT, Passage, Rehearsal, reporting
from scenarios.building.stunts import Workshop
from scenarios.format.models import EventModel, ObjectiveModel, PersonModel, ScenarioModel, ShipModel
from scenarios.format.problems import Spot
from scenarios.library.entries import EntryReader


class Script:
    def __init__(self, scenario: ScenarioModel, world: World, reader: EntryReader, top: Spot) -> None:
        self.scenario, self.world, self.reader, self.top = scenario, world, reader, top
        self.story = story = world.story
        story.objectives = {
            id: Objective(each.text or id, optional=each.optional) for id, each in scenario.objectives.items()
        }
        story.events = {id: Happening(repeat=each.repeat) for id, each in scenario.events.items()}
        self._rehearsal = Rehearsal(world, reader, recruit_from)
        self._in_reserve: dict[str, tuple[str, Spot]] = {}
        for section, tables in (("ships", scenario.ships), ("people", scenario.people)):
            for id, table in tables.items():
                if table.reserve:
                    self._in_reserve[keyword(id)] = id, top / section / id
                    self._rehearsal.in_reserve[keyword(id)] = partial(self._from_reserve, id, table, top / section / id)

    def write(self, workshop: Workshop) -> None:
        rehearsal = self._rehearsal
        self._try_start()
        for section, ids in ((EVENTS, self.story.events), (OBJECTIVES, self.story.objectives)):
            first: dict[str, str] = {}
            for id in (id for id in ids if first.setdefault(keyword(id), id) != id):
                (self.top / section / id).fault(
                    f"the id {id} is given twice. Ids must differ by more than letter case."
                )
        workshop.define_effects(rehearsal, rehearsal.reserves)
        orders = {id: self._read_commands(id, event).orders for id, event in self.scenario.events.items()}
        workshop.read_commands(rehearsal)
        rehearsal.run_through()
        workshop.finish(rehearsal)
        for id, event in self.scenario.events.items():
            self.story.events[id].when = rehearsal.conditions(event.when, self.top / "events" / id / "when")
        for id, objective in self.scenario.objectives.items():
            written, spot = self.story.objectives[id], self.top / "objectives" / id
            self._write_objective(written, objective, spot)
            written.last_round = last_round(written) if objective.countdown else None
            if objective.countdown and written.last_round is None:
                (spot / "countdown").fault('it needs a deadline, such as failed = "round > 10".')
        self._write_ship_plans()
        self._refuse_circles(orders)
        given = (order for each in rehearsal.passages for order in each.orders.values())
        added = {keyword(order.args[0]) for order in given if order.name == "add"}
        for id, spot in self._in_reserve.values():
            if keyword(id) not in added:
                (spot / "reserve").fault(f'no event brings it in. Give one do = "add {id}".')

    def _try_start(self) -> None:
        turn = self._rehearsal.turn
        turn.world.start = {}
        clock.set_the_scene(turn)
        start = {}
        for path, value in self.world.start.items():
            with reporting(self.top / "start" / path):
                slot = paths.look_up(turn.world, path)
                slot.assign(turn, value)
                if slot.path in start:
                    raise Refused(f"{slot.path} is given twice. Keep one.")
                start[slot.path] = value
        self.world.start = start
        for ship in turn.world.ships.values():
            ship.status = ACTIVE  # an event may bring it back before another names it

    def _read_commands(self, id: str, event: EventModel) -> Passage:
        spot = self.top / "events" / id / "do"
        if not event.do:
            spot.fault('is missing. Add a line such as do = ["narrate The lights go out."].')
        return self._rehearsal.read(event.do, Passage(spot, EVENT, self.story.reserves, self.story.events[id].commands))

    def _from_reserve(self, id: str, written: ShipModel | PersonModel, spot: Spot) -> tuple[str, Recruit, list[str]]:
        """With the count, side and place that its table gives."""
        table = self.reader.complete(written, spot) or written
        scene = replace(self._rehearsal.turn.world, story=self.story)
        recruit = recruit_of(self.reader, id, written if isinstance(written, ShipModel) else table, spot, scene)
        if not table.side:
            (spot / "side").fault('is missing. Add a line such as side = "raiders".')
        place = (table.deck or table.ship) if isinstance(table, PersonModel) else ""
        if isinstance(table, PersonModel) and table.at:
            (spot / "at").fault(f"a reserve arrives on the deck's pads. To move them, follow `add` with `set {id}.at`.")
        return id, recruit, [str(table.count), table.side or "enemies", *[place] * bool(place)]

    def _write_objective(self, objective: Objective, table: ObjectiveModel, spot: Spot) -> None:
        if not table.text:
            (spot / "text").fault('is missing. Add a line such as text = "Survive five rounds".')
        if not table.met and not table.failed and not (spot / "failed").explained:
            (spot / "met").fault('is missing. Add a line such as met = "round > 5", or one for `failed`.')
        objective.when = self._rehearsal.conditions(table.when, spot / "when")
        objective.met = self._rehearsal.conditions(table.met, spot / "met")
        objective.failed = self._rehearsal.conditions(table.failed, spot / "failed")
        objective.plan = self._plan(
            table.plan, spot, [id for id, ship in self.world.ships.items() if ship.side == PLAYERS]
        )

    def _write_ship_plans(self) -> None:
        """Those of the reserves too. A counted ship's copies share its table."""
        reserves = self._rehearsal.reserves
        recruits = {name: reserves.recruit(name) for name in reserves.ship_names()}
        for ship in [*self.world.ships.values(), *(each.ship for each in recruits.values())]:
            if ship and ship.plan:
                id = ship.id if ship.id in self.scenario.ships else ship.id.rpartition("-")[0] or ship.id
                ship.plan = self._plan(ship.plan, self.top / "ships" / id, [ship.id, f"{ship.id}-1"])
        for name, recruit in recruits.items():
            reserves.keep(name, recruit)

    def _plan(self, lines: list[str], spot: Spot, ships: list[str]) -> list[str]:
        """As an officer of one of these ships would read it."""
        officer = next((each for each in self._rehearsal.turn.world.people.values() if each.ship in ships), None)
        plan = []
        for index, line in enumerate(lines):
            with reporting(spot / "plan" / index):
                plan.append(str(self._try_plan(commands.parse(line), officer)))
        return plan

    def _try_plan(self, order: Order, officer: Person | None) -> Order:
        """Its words become the ids and keywords as they are spelled, so that the autopilot can compare them."""
        turn, action = self._rehearsal.turn, ACTIONS[order.name]
        if not action.uses_a_character:
            raise Refused(f"a plan holds the characters' actions, and `{order.name}` is not one.")
        if order.name == DO:
            _try_do(turn.world, *order.args)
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


def _try_do(world: World, id: str, target: str = "") -> None:
    stunt = find(id, {each.id: each for each in every_stunt(world)}, "action to do called")
    if bool(target) != bool(stunt.target):
        raise Refused(f"write it as `{' '.join(filter(None, (DO, stunt.id, (stunt.target or '').upper())))}`.")
    if target:
        match(target, world.ships if stunt.target == "ship" else world.people, str(stunt.target))


def _circle(before: dict[str, list[str]]) -> list[str]:
    try:
        TopologicalSorter(before).prepare()
    except CycleError as error:
        return list(error.args[1])
    return []
