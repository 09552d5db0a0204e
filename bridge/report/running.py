"""Shares fights out among processes. A fight's dice follow from its number, so the sharing changes no result."""

import multiprocessing
import os
import signal
import threading
from collections.abc import Callable, Generator, Sequence
from concurrent.futures import ProcessPoolExecutor, as_completed
from concurrent.futures.process import BrokenProcessPool
from contextlib import closing

from rules.base.words import Refused
from rules.simulation.fights import Arena
from rules.simulation.tally import Tally

type Batch = tuple[range, str]  # the fights' numbers, and the seat that only passes

FULL_CREW = ""
BATCH = 25
MOST_BATCHES = 400
MOST_PROCESSES = 61  # all that Windows can wait on


def play(
    arena: Arena, seed: int, runs: int, benched: Sequence[str], jobs: int, progress: Callable[[int], None]
) -> dict[str, Tally]:
    """A tally for the `FULL_CREW`, and one for each seat that is benched in turn."""
    size = max(BATCH, runs // MOST_BATCHES)
    tallies = {seat: Tally() for seat in (FULL_CREW, *benched)}
    batches = [(range(first, min(runs, first + size)), seat) for seat in tallies for first in range(0, runs, size)]
    jobs = min(jobs, len(batches), MOST_PROCESSES)
    if jobs == 1:
        results = ((seat, arena.play(seed, numbers, seat)) for numbers, seat in batches)
    else:
        results = _in_processes(arena, seed, batches, jobs)
    with closing(results):
        for seat, tally in results:
            tallies[seat].add(tally)
            progress(tally.runs)
    return tallies


def _serve() -> None:
    """A worker leaves Ctrl+C to its parent, and does not outlive it."""

    def follow_parent() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=follow_parent, daemon=True).start()


def _in_processes(arena: Arena, seed: int, batches: list[Batch], jobs: int) -> Generator[tuple[str, Tally]]:
    pool = ProcessPoolExecutor(jobs, multiprocessing.get_context("spawn"), _serve)  # every system can spawn
    try:
        # Workers inherit this, so that Ctrl+C cannot catch one that is still starting.
        handler = signal.signal(signal.SIGINT, signal.SIG_IGN)
        try:
            seats = {pool.submit(arena.play, seed, numbers, seat): seat for numbers, seat in batches}
        finally:
            signal.signal(signal.SIGINT, handler)
        for done in as_completed(seats):
            yield seats[done], done.result()
    except BrokenProcessPool:
        raise Refused("one of the simulation's processes was killed. Try fewer with --jobs.") from None
    except BaseException:
        pool.terminate_workers()
        raise
    finally:
        pool.shutdown()
