"""Plays the fights for a forecast in a process of its own, where they cannot hold up a key.

It reads pickled (number, world) pairs, and writes each forecast as a line of JSON.
A newer world cancels an older.
"""

import json
import os
import pickle
import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import asdict
from queue import SimpleQueue
from threading import Thread

from rules.public.sheets import World
from rules.public.simulation import fit, forecast
from rules.public.words import Refused

type Request = tuple[int, World | None]

RUNS = 400
PASSES = (0.4, 3.0)  # seconds: a rough answer at once, and then a better one


def _listen(requests: SimpleQueue[Request]) -> None:
    with suppress(EOFError, pickle.UnpicklingError):
        while True:
            requests.put(pickle.load(sys.stdin.buffer))
    os._exit(0)  # the editor has gone, even if it was killed


def _answers(world: World, cancelled: Callable[[], bool]) -> Iterator[object]:
    fitted = ""
    if difficulty := world.difficulty:
        yield f"Fitting it to {difficulty}…"
        if not (found := fit(world, difficulty, cancelled)):
            return
        found.apply(world)
        fitted = " ".join(found.changes if found.reached else [found.verdict, *found.changes])
    for seconds in PASSES:
        if result := forecast(world, seconds, RUNS, cancelled):
            yield asdict(result) | {"fitted": fitted}
        if not result or result.runs >= RUNS:
            return


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    requests: SimpleQueue[Request] = SimpleQueue()
    Thread(target=_listen, args=(requests,), daemon=True).start()
    while True:
        number, world = requests.get()
        try:
            for answer in _answers(world, lambda: not requests.empty()) if world else ():
                print(json.dumps([number, answer]), flush=True)
        except Refused as reason:
            print(json.dumps([number, str(reason)]), flush=True)


if __name__ == "__main__":
    main()
