"""`uv run --with catanatron==3.2.1 python -m tests.benchmarks [PART...]` prints the tables of docs/speed.md."""

import argparse
from importlib import import_module

from tests.benchmarks.rows import Row

PARTS = {
    "screens": "The bridge",
    "windows": "Two windows",
    "deck": "Decks",
    "editor": "The editor",
    "commands": "Long games, line mode and commands",
    "simulation": "Simulation",
}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description="Each figure as a ratio to a baseline from the same run.")
    parser.add_argument("parts", nargs="*", choices=list(PARTS), help="all of them by default")
    for part in parser.parse_args().parts or PARTS:
        print(f"### {PARTS[part]}\n\n| what | figure | baseline | ratio | goal | |\n|---|--:|--:|--:|---|---|")
        for each in map(Row._make, import_module(f"tests.benchmarks.{part}").rows()):
            print(
                f"| {each.name} | {each.figure} | {each.baseline} | {each.ratio:.2f}× | {each.goal} | {each.verdict} |"
            )
        print(flush=True)
