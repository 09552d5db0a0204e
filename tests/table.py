"""A game played through line mode, in process, in the notation of the worked cases."""

from pathlib import Path

from bridge.plain.console import Console
from rules.engine.game import Game, seat_table
from rules.engine.history import Memory
from scenarios.building.reinforcements import FileLibrary
from scenarios.loading import parse

CASES = Path(__file__).with_name("cases")
BRIDGE = (CASES / "bridge.toml").read_text(encoding="utf-8")
GROUND = (CASES / "ground.toml").read_text(encoding="utf-8")


def new_game(scenario=BRIDGE, seed=1, autopilot="none", table_dice=False):
    world = seat_table(parse(scenario, "test.toml").world, seed, autopilot, table_dice)
    return Game(Memory(), FileLibrary(), world)


class Table:
    def __init__(self, scenario=BRIDGE, gm=True, game=None, **options):
        self.game = game or new_game(scenario, **options)
        self.console = Console(self.game, gm)

    def say(self, line):
        """The whole reply to one line."""
        return "\n".join(self.console.reply(line))

    def get(self, path):
        return self.say(f"get {path}").removeprefix(f"{path} = ")

    def as_players(self):
        return Table(game=self.game, gm=False)

    def play(self, script):
        """Steps, one a line or with `; ` between: a command, `expect PATH VALUE` or `refuse COMMAND`."""
        replies = []
        for step in (step for line in script.splitlines() for step in line.strip().split("; ") if step):
            word, _, rest = step.partition(" ")
            if word == "expect":
                path, _, value = rest.partition(" ")
                assert self.get(path) == value, f"{step}: got {self.get(path)}"
                continue
            before = self.game.store.cursor
            replies.append(self.say(rest if word == "refuse" else step))
            assert replies[-1].startswith("error:") == (word == "refuse"), f"{step}: {replies[-1]}"
            assert word != "refuse" or self.game.store.cursor == before, f"{step} changed the game"
        return "\n".join(replies)
