"""Starting a game that saves itself, and going back to one."""

import os
from contextlib import closing, suppress
from pathlib import Path
from typing import TYPE_CHECKING

from bridge import saved_games
from bridge.saves.errors import NameTaken, SaveError, explained
from bridge.saves.store import Save
from bridge.saves.tables import Heading
from rules.actions import commands
from rules.engine.game import Game, summary
from rules.engine.history import Memory
from rules.play.turn import Turn
from rules.state.world import World
from scenarios.library import FileLibrary

if TYPE_CHECKING:
    from scenarios.loading import Scenario


def any_seed() -> int:
    return int.from_bytes(os.urandom(4))


def start(scenario: Scenario, path: Path | None = None) -> Game:
    """The scenario's world has its seed and its seats already."""
    unsaved = Memory()
    game = Game(unsaved, FileLibrary(), scenario.world)
    heading = Heading(game.world.title, scenario.name, scenario.source)
    for place in [path] if path else saved_games.fresh_paths(scenario.name):
        try:
            game.store = Save.create(place, heading, unsaved.step(0), summary(game.world))
        except NameTaken:
            if path:
                raise
        else:
            saved_games.remember(place)
            break
    return game


def resume(path: Path) -> Game:
    save = Save(path)
    try:
        with explained(path):
            return Game(save, FileLibrary())
    except BaseException:
        save.close()
        raise


def carry_on(scenario: Scenario, after: Path) -> None:
    """Put the ship and crew that a saved game left into a scenario, and say so in its briefing."""
    from scenarios.campaign import carry_over

    earlier = resume(after)
    put_away(earlier)
    carried = carry_over(scenario.world, earlier.world)
    scenario.world.briefing = f"{scenario.world.briefing.strip()}\n\nSince the last fight: {' '.join(carried)}".strip()


def prepare(world: World, *lines: str) -> None:
    """Commands of the GM's or the table's, before the game begins."""
    for line in lines:
        commands.interject(Turn(world), commands.parse(line))


def saved_at(game: Game) -> Path | None:
    return game.store.path if isinstance(game.store, Save) else None


def put_away(game: Game) -> None:
    if isinstance(game.store, Save):
        with closing(game.store), suppress(SaveError):
            if game.store.at_risk:
                game.catch_up()
