"""Plays a scenario again and again, with the autopilot in every seat."""

import pickle
from collections import Counter
from collections.abc import Callable, Iterable
from copy import deepcopy
from io import BytesIO

from rules.base.dice import draws
from rules.base.events import NEUTRAL, PLAYERS, Damaged, Event, Wounded
from rules.engine import driver, scenes
from rules.engine.game import seat_table
from rules.mechanics.condition import is_active
from rules.play.turn import Turn
from rules.simulation.attendance import Attendance
from rules.simulation.endings import ending
from rules.simulation.routine import NO_ROUTINE, Routine, moves
from rules.simulation.tally import Tally
from rules.state.people import Person, Weapon
from rules.state.story import Comparison
from rules.state.tables import Tables
from rules.state.world import World

# Assumptions, for the estimate of time at the table.
BRIEFING_SECONDS = 180
PLAYER_SECONDS = 40
AUTOPILOT_SECONDS = 10


def seats_of(world: World) -> list[Person]:
    """Those whom the players would play: their side, less allies that the scenario leaves to the autopilot."""
    ours = [each for each in world.people.values() if each.side == PLAYERS and not each.relieves]
    return [each for each in ours if not each.autopilot] or ours


def fight_seed(seed: int, number: int) -> int:
    high, low, *_ = draws(seed, number, 0)
    return high << 31 ^ low


class _Packer(pickle.Pickler):
    """Pickling is the quickest deep copy there is, and quicker still when it leaves out what no fight changes."""

    def __init__(self, file: BytesIO) -> None:
        super().__init__(file)
        self.shared: list[object] = []

    def persistent_id(self, part: object) -> int | None:
        if not isinstance(part, Tables | Weapon | Comparison):
            return None
        self.shared.append(part)
        return len(self.shared) - 1


class Arena:
    """A scenario that has not begun, from which each fight starts afresh. It can be sent to another process."""

    def __init__(self, world: World) -> None:
        self.seats = frozenset(each.id for each in seats_of(world))
        packer = _Packer(packed := BytesIO())
        packer.dump(seat_table(deepcopy(world), 0, "all"))
        self._packed, self._shared = packed.getvalue(), packer.shared

    def world(self, seed: int) -> World:
        unpacker = pickle.Unpickler(BytesIO(self._packed))
        unpacker.persistent_load = self._shared.__getitem__  # type: ignore[method-assign]
        world: World = unpacker.load()
        world.seed = seed
        return world

    def fight(self, seed: int, number: int, routine: Routine = NO_ROUTINE) -> World:
        """How one fight ended, where nothing else about it is wanted."""
        turn = self.begin(seed, number)
        for move in moves(turn, routine):
            driver.play(turn, move)
        return turn.world

    def begin(self, seed: int, number: int) -> Turn:
        turn = Turn(self.world(fight_seed(seed, number)), driver.autopilot_answer, logging=False)
        scenes.begin(turn)
        return turn

    def wins(self, seed: int, numbers: Iterable[int], routine: Routine = NO_ROUTINE) -> int:
        """A bit for each of these fights that the players win."""
        return sum((self.fight(seed, number, routine).winner == PLAYERS) << number for number in numbers)

    def play(self, seed: int, numbers: Iterable[int], stop: Callable[[], bool] | None = None) -> Tally:
        """The fights with these numbers. A fight that `stop` cuts short is not counted."""
        tally = Tally()
        for number in numbers:
            turn = self.begin(seed, number)
            world, attendance = turn.world, Attendance(turn.world, self.seats)
            for move in moves(turn):
                if stop and stop():
                    return tally
                attendance.play(turn, move)
            attendance.add_to(tally)
            tally.won |= (world.winner == PLAYERS) << number
            tally.endings[world.winner, ending(world)] += 1
            tally.rounds[world.round] += 1
            others = max(0, world.turns - attendance.decisions)
            tally.seconds[BRIEFING_SECONDS + PLAYER_SECONDS * attendance.decisions + AUTOPILOT_SECONDS * others] += 1
            tally.totals["turns"] += world.turns
            self._count_harm(world, turn.events, tally)
        return tally

    def _count_harm(self, world: World, events: list[Event], tally: Tally) -> None:
        totals: Counter[str] = tally.totals
        for event in events:
            if type(event) is Damaged and event.side != NEUTRAL:
                tally.dealt[event.side == PLAYERS, event.cause] += event.shields + event.hull
                if event.side == PLAYERS:
                    totals["shields"] += event.shields
                    totals["hull"] += event.hull
            elif type(event) is Wounded and event.side == PLAYERS:
                totals["stun" if event.stun else "wounds"] += event.points
        people = [world.people[each] for each in self.seats]
        totals["fallen"] += sum(bool(each.deck) and not is_active(world, each) for each in people)
        ships = [world.ships[ship] for ship in {each.ship for each in people if each.ship and each.stations}]
        if full := sum(ship.max_hull for ship in ships):
            tally.hull_lost[100 - 100 * sum(ship.hull for ship in ships) // full] += 1
