"""Random keys seldom get far into a fight. Here commands take it there, and the screens must show each state.

BRIDGEWATCH_GAMES sets how many games each scenario gets.
"""

import os
from pathlib import Path
from random import Random

import pytest

from rules.engine.game import Game, seat_table
from rules.engine.history import Memory
from scenarios.building.reinforcements import FileLibrary
from tests.endurance.lines import any_line, try_line
from tests.endurance.wandering import SCENARIOS, fresh_world
from tests.screens import playing

GAMES = int(os.environ.get("BRIDGEWATCH_GAMES", 1))
STEPS = 70


def look_around(player, rng):
    """Open a tab, and go a few keys deep into one of its rows. Whatever that did is taken back."""
    session, cursor = player.app.screen.session, player.game.store.cursor
    session.look_again()
    session.follow_the_turn()
    player.tap(rng.choice([*"1234567", "ctrl+g", "n", *["escape"] * 4]))
    rows = getattr(session.prompt, "rows", [])
    first = rng.choice([*(row.key for row in rows if row.key), *"facmroe", "down", "right", "tab"])
    for key in (first, *rng.choices(["enter", "enter", "down", "right", "2"], k=rng.randint(0, 3))):
        if not player.game.world.winner:  # the debrief's rows leave the game
            player.tap(key)
    player.app.screen.log_open = False
    while player.game.store.cursor > cursor:
        player.game.undo()
    session.close_secrets()


@pytest.mark.parametrize("seed", range(GAMES))
@pytest.mark.parametrize("scenario", SCENARIOS, ids=lambda path: Path(path).stem)
async def test_the_screens_show_any_state_of_a_fight(scenario, seed):
    rng = Random(f"{Path(scenario).stem} {seed}")
    world = seat_table(fresh_world(scenario), seed, "none" if seed % 4 == 3 else "enemies", seed % 5 == 4)
    game = Game(Memory(), FileLibrary(), world)
    sensible = [1, 0.5, 0][seed % 3]
    async with playing(
        game, rng.choice([(80, 24), (140, 45), (40, 12)] if seed else [(80, 24)]), resumed=True
    ) as player:
        for _ in range(STEPS):
            if game.world.winner:
                break
            look_around(player, rng)
            try_line(game, "accept" if rng.random() < sensible else any_line(game, rng, 0.25))
        player.app.screen.session.close_secrets()
        player.tap("escape")
        assert ("The fight is over" in player.text) == bool(game.world.winner)
