"""Starting a game that saves itself, and going back to one."""

from contextlib import closing, suppress
from pathlib import Path
from typing import TYPE_CHECKING

from bridge.saves import saved_games
from bridge.saves.errors import NameTaken, SaveError, explained
from bridge.saves.store import Save
from bridge.saves.tables import Heading
from rules.public.game import Game, summary
from rules.public.sheets import World
from rules.public.steps import Memory
from scenarios.building.reinforcements import FileLibrary

if TYPE_CHECKING:
    from scenarios.loading import Scenario


def start(scenario: Scenario, path: Path | None = None) -> Game:
    """The scenario's world has its seed and its seats already."""
    game = begin(scenario.world, scenario.name, scenario.source, path)
    if scenario.follows:
        hand_on(scenario.follows, game)
    return game


def begin(world: World, name: str, source: str, path: Path | None = None) -> Game:
    unsaved = Memory()
    game = Game(unsaved, FileLibrary(), world, sliced=True)
    known = game.view().world
    heading = Heading(known.title, name, source)
    for place in [path] if path else saved_games.fresh_paths(name):
        try:
            game.store = Save.create(place, heading, unsaved.step(0), summary(known))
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
            return Game(save, FileLibrary(), sliced=True)
    except BaseException:
        save.close()
        raise


def is_locked(path: Path) -> bool:
    with suppress(SaveError), closing(Save(path)) as save:
        return save.table_locked
    return False


def hand_on(earlier: Path, game: Game) -> None:
    """A new game takes the table's lock from the one before, whose other windows learn where the table has gone."""
    if isinstance(game.store, Save):
        if is_locked(earlier):
            game.store.lock_table(True)
        with suppress(SaveError), closing(Save(earlier)) as save:
            if save.sequel != game.store.path.absolute():
                save.lead_to(game.store.path)


def path_of(game: Game) -> Path | None:
    return game.store.path if isinstance(game.store, Save) else None


def close(game: Game) -> None:
    if isinstance(game.store, Save):
        with closing(game.store), suppress(SaveError):
            if game.store.at_risk:
                game.catch_up()
