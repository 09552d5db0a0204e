"""Random keys, clicks and resizes on every screen. BRIDGEWATCH_KEYS sets how many each game gets."""

import os
from random import Random

import pytest
from rich.cells import cell_len
from textual import events
from textual.geometry import Size

from rules.engine.game import Game, seat_table
from rules.engine.history import Memory
from scenarios.building.reinforcements import FileLibrary
from scenarios.library import catalog
from scenarios.loading import load
from tests.screens import playing

GESTURES = int(os.environ.get("BRIDGEWATCH_KEYS", 250))
KEYS = [
    *"abcdefghijklmnoprstuvwxyz0123456789:,-山", *["enter"] * 14, *["down"] * 6, *["escape"] * 6, *["space"] * 3, "up",
    "left", "right", "tab", "shift+tab", "backspace", "home", "end", "pageup", "pagedown", "ctrl+g", "ctrl+g", "ctrl+r",
    "ctrl+p", "ctrl+e", "f3", "question_mark",
]  # fmt: skip
SIZES = [(40, 12), (80, 24), (140, 45), (41, 30), (200, 13), (69, 19), (100, 28)]


async def mash(player, rng):
    app = player.app
    app.exit = lambda *_: None  # so that a stray Quit does not cut the run short
    for _ in range(GESTURES):
        screen, luck = app.screen, rng.random()
        if luck < 0.02:
            size = Size(*rng.choice(SIZES))
            await player.pilot.resize_terminal(*size)
        elif not hasattr(screen, "surface"):
            await player.press(rng.choice(KEYS))
        elif luck < 0.15:
            player.now += 1
            screen.click_at(rng.randrange(app.size.width), rng.randrange(app.size.height))
            screen.redraw()
        else:
            key = rng.choice(KEYS)
            player.now += 1
            screen.on_key(events.Key(key, {"space": " ", "question_mark": "?"}.get(key)))
        if app.screen is not screen:
            await player.pilot.pause()
        if hasattr(app.screen, "surface"):
            assert {cell_len(line) for line in player.text.splitlines()} == {app.size.width}


@pytest.mark.parametrize("name", list(catalog.files("scenarios", bundled=True)))
async def test_in_a_game(name):
    rng = Random(name)
    world = seat_table(load(name).world, 1, rng.choice(["enemies", "enemies", "none"]), rng.random() < 0.3)
    async with playing(Game(Memory(), FileLibrary(), world), rng.choice(SIZES)) as player:
        await mash(player, rng)


@pytest.mark.parametrize("seed", range(3))
async def test_from_the_title_screen(seed):
    async with playing(size=SIZES[seed]) as player:
        await mash(player, Random(seed))
