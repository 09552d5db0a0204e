"""Plays the fights for a forecast in a process of its own, where they cannot hold up a key.

It reads pickled (number, world) pairs, and writes each forecast as a line of JSON. A newer world cancels an older.
"""

import json
import os
import pickle
import signal
import sys
from contextlib import suppress
from dataclasses import asdict
from queue import SimpleQueue
from threading import Thread

from rules.base.words import Refused
from rules.simulation.forecast import forecast
from rules.state.world import World

RUNS = 400
PASSES = (0.4, 3.0)  # seconds: a rough answer at once, and then a better one


def _listen(requests: SimpleQueue[tuple[int, World | None]]) -> None:
    with suppress(EOFError, pickle.UnpicklingError):
        while True:
            requests.put(pickle.load(sys.stdin.buffer))
    os._exit(0)  # the editor has gone, even if it was killed


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    requests: SimpleQueue[tuple[int, World | None]] = SimpleQueue()
    Thread(target=_listen, args=(requests,), daemon=True).start()
    while True:
        number, world = requests.get()
        for seconds in PASSES:
            try:
                result = world and forecast(world, seconds, RUNS, lambda: not requests.empty())
            except Refused as reason:
                print(json.dumps([number, str(reason)]), flush=True)
                break
            if result:
                print(json.dumps([number, asdict(result)]), flush=True)
            if not result or result.runs >= RUNS:
                break


if __name__ == "__main__":
    main()
