"""`python -m tests.saves.make` writes real saves of the present format here. Those of earlier formats stay."""

import os
import tempfile
from pathlib import Path

from bridge.saves import FORMAT
from tests.command import bridgewatch

TO_THE_SENSORS = ["take vorrish", "skip noor", "dice 20", "release vorrish", "scan talon"]
GAMES = {
    "mid-round": (["border-patrol"], ["accept"] * 12 + ["note They will run.", "override 19", "accept", "undo"]),
    "mid-question": (["border-patrol"], TO_THE_SENSORS),
    "deck": (["tests/cases/ground.toml", "--dice", "table"], ["set hall.gravity false", "move 3,1", "fire one"]),
    "events": (["rescue"], ["accept"] * 8 + ["add scout 2"]),
}

if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ["BRIDGEWATCH_HOME"] = home
        for name, (arguments, lines) in GAMES.items():
            path = Path(__file__).with_name(f"format-{FORMAT}-{name}.bridgewatch")
            path.unlink(missing_ok=True)
            options = ("--plain", "--gm", "--seed", 1, "--save", path)
            done = bridgewatch("play", *arguments, *options, lines="\n".join(lines).encode())
            assert done.returncode == 0 and "error:" not in done.stdout, done
            print(f"{path.name}: {done.stdout.splitlines()[-1][:80]}")
