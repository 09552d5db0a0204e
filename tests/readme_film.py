"""Films the end of a real fight for the README: `uv run python -m tests.readme_film`. It needs DejaVu Sans Mono."""

import asyncio
import os
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image

from bridge.pace import Pace
from bridge.tui.kit.palette import palette_for
from rules.engine.game import Game, seat_table
from rules.engine.history import Memory
from scenarios.building.reinforcements import FileLibrary
from scenarios.loading import load
from tests.filming import frames, picture
from tests.screens import playing

FILM = Path(__file__).parents[1] / "docs" / "fight.gif"
SCENARIO, SEED, STEPS = "border-patrol", 6, 5
SIZE, CELL = (136, 42), 7
FRAME, PAUSE = 0.08, 1.1  # seconds


def near_its_end():
    """The crew take the autopilot's advice throughout."""
    game = Game(Memory(), FileLibrary(), seat_table(load(SCENARIO).world, SEED))
    while not game.world.winner:
        game.submit("accept")
    for _ in range(STEPS):
        game.undo()
    return game


async def shoot():
    """Each picture, with its seconds."""
    async with playing(near_its_end(), SIZE, Pace.FULL, resumed=True) as player:
        player.app.palette = palette_for()
        player.tap("escape")
        while not player.game.world.winner:
            yield picture(player.app, CELL), PAUSE
            player.tap(":", *"accept", "enter")
            for _ in frames(player, FRAME):
                yield picture(player.app, CELL), FRAME


async def main():
    pictures, seconds = zip(*[each async for each in shoot()], strict=True)
    # One palette for all, so that a frame holds only the pixels that changed.
    samples = pictures[::6]
    width, height = pictures[0].size
    strip = Image.new("RGB", (width, height * len(samples)))
    for number, each in enumerate(samples):
        strip.paste(each, (0, number * height))
    palette = strip.quantize(255, Image.Quantize.MAXCOVERAGE, kmeans=2)
    first, *rest = (each.quantize(palette=palette, dither=Image.Dither.NONE) for each in pictures)
    durations = [1000 * each for each in (*seconds[:-1], PAUSE)]
    first.save(FILM, save_all=True, append_images=rest, duration=durations, loop=0, optimize=True)
    print(f"{FILM.name}: {sum(seconds):.0f} seconds, {FILM.stat().st_size / 1e6:.2f} MB")


if __name__ == "__main__":
    with TemporaryDirectory() as home:
        os.environ["BRIDGEWATCH_HOME"] = home
        asyncio.run(main())
