"""`python -m tests.endurance --commands 1000000 --kills 200`"""

import argparse
import os
import tempfile
import time
from collections import Counter
from itertools import count

from tests.endurance.killing import kill, kill_one_of_two
from tests.endurance.wandering import wander

parser = argparse.ArgumentParser(description="Random games and random kills. It stops at the first fault.")
parser.add_argument("--commands", type=int, default=1_000_000, help="how many legal commands to play")
parser.add_argument("--kills", type=int, default=200, help="how many games to kill")
parser.add_argument("--seed", type=int, default=0, help="the first game's")
options = parser.parse_args()

with tempfile.TemporaryDirectory() as home:
    os.environ["BRIDGEWATCH_HOME"] = home
    for run, unit in ((kill, "kills"), (kill_one_of_two, "kills"), (wander, "commands")):
        done, seeds, started = Counter(), count(options.seed), time.monotonic()
        while done[unit] < getattr(options, unit):
            done += run(next(seeds))
        counts = ", ".join(f"{number:,} {what.replace('_', ' ')}" for what, number in done.items() if what[0] != "`")
        kinds = sum(what[0] == "`" for what in done)
        print(
            f"{counts or f'0 {unit}'}{f', {kinds} kinds' * bool(kinds)}, in {time.monotonic() - started:.0f} s",
            flush=True,
        )
