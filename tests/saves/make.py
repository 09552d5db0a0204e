"""`python -m tests.saves.make` writes real saves of the present format here. Those that exist stay as they are."""

import os
import tempfile
from pathlib import Path

from bridge.saves.tables import FORMAT
from tests.command import bridgewatch

FOLDER = Path(__file__).parent
TO_THE_SENSORS = ["take vorrish", "skip noor", "dice 20", "release vorrish", "scan talon"]
FINISHED = FOLDER / f"format-{FORMAT}-finished.bridgewatch"
GAMES = {
    "mid-round": (["border-patrol"], ["accept"] * 12 + ["note They will run.", "override 19", "accept", "undo"]),
    "mid-question": (["border-patrol"], TO_THE_SENSORS),
    "deck": (["tests/cases/ground.toml", "--dice", "table"], ["set hall.gravity false", "move 3,1", "fire one"]),
    "events": (["rescue"], ["accept"] * 8 + ["add scout 2"]),
    "finished": (["border-patrol"], ["set noor.wounds 1", "accept", "release players"]),
    "second-fight": (["ambush", "--after", FINISHED], ["accept"] * 5),
    "own-crew": (["chase", "--crew", "small-crew", "--ship", "frigate"], ["accept"] * 5),
    "override": (["border-patrol"], ["accept"] * 4 + ["override 2", "accept", "override 25"]),
    "boarding": (
        ["cutting-out"],
        ["set sallow.shields 0", "set resolute.raised false", "set davit.deck engines", *["accept"] * 14],
    ),
}

if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ["BRIDGEWATCH_HOME"] = home
        for name, (arguments, lines) in GAMES.items():
            path = FOLDER / f"format-{FORMAT}-{name}.bridgewatch"
            if not path.exists():
                options = ("--plain", "--gm", "--seed", 1, "--save", path)
                done = bridgewatch("play", *arguments, *options, lines="\n".join(lines).encode())
                assert done.returncode == 0 and "error:" not in done.stdout, done
                print(f"{path.name}: {done.stdout.splitlines()[-1][:80]}")
