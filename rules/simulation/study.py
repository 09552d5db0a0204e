"""All the fights behind one report. What it has found so far can be read at any moment, even after Ctrl+C."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from rules.base.events import PLAYERS
from rules.simulation.fights import Arena
from rules.simulation.figures import Chance, fall, margin_of_a_difference
from rules.simulation.routine import Routine
from rules.simulation.routine_search import best_routine
from rules.simulation.sharing import Runner, batches, in_turn
from rules.simulation.tally import Tally
from rules.state.world import World

LOOKS = 20  # how often, at most, a replay is asked whether it is precise enough
FEWEST_REPLAYS = 100
NEAR_ENOUGH = 1.03  # or a seat without which every fight is lost would need all the runs to show it

type Progress = Callable[[str, int, int], object]  # what is being done, the fights just played, and the most to play


class FixedRoutine(NamedTuple):
    lists: Routine
    wins: float
    behind: Chance  # the autopilot


class Study:
    def __init__(
        self, world: World, seed: int, runs: int, run: Runner = in_turn, progress: Progress = lambda *_: None
    ) -> None:
        self.world, self.seed, self.runs = world, seed, runs
        self._arena, self._run, self._progress = Arena(world), run, progress
        self.tally = Tally()
        self.worth: dict[str, Chance] = {}
        self.routine: FixedRoutine | None = None
        self.complete = False

    def play(self, worth: bool = False) -> Study:
        for part in self._run(partial(self._arena.play, self.seed, each) for each in batches(range(self.runs))):
            self.tally += part
            self._progress("Fighting", part.runs, self.runs)
        if worth and self._arena.seats:
            self._bench_each_seat()
            self._try_a_routine()
        self.complete = True
        return self

    def _bench_each_seat(self) -> None:
        for seat in sorted(self._arena.seats):
            for drop in self._replay({seat: ()}, f"Without {self.world.people[seat].name}"):
                self.worth[seat] = drop

    def _try_a_routine(self) -> None:
        """It is chosen on fights that come after the report's, and measured on the report's."""
        fights = self.runs * 3 // 2  # each takes about half the time of the autopilot's
        lists = best_routine(
            self._arena,
            self.seed,
            self.runs,
            fights,
            self._run,
            lambda played: self._progress("Seeking a routine", played, fights),
        )
        wins = self.tally.wins(PLAYERS) / self.runs
        for drop in self._replay(lists, "Trying the routine"):
            self.routine = FixedRoutine(lists, max(0.0, wins - drop.share), drop)

    def _replay(self, routine: Routine, doing: str) -> Iterator[Chance]:
        """Ever better figures for the fall in wins, until one is as precise as `runs` fights on other dice would be."""
        wins, won, replayed = self.tally.wins(PLAYERS) / self.runs, 0, 0
        while replayed < self.runs:
            numbers = range(replayed, min(self.runs, replayed + max(FEWEST_REPLAYS, self.runs // LOOKS)))
            won += sum(self._run(partial(self._arena.wins, self.seed, each, routine) for each in batches(numbers)))
            replayed = numbers.stop
            yield (drop := fall(self.tally.won, self.runs, won, replayed))
            self._progress(doing, len(numbers), self.runs)
            if drop.margin <= NEAR_ENOUGH * margin_of_a_difference(wins, wins - drop.share, self.runs):
                return
