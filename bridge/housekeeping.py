"""Naming and removing saved games and campaigns."""

from pathlib import Path

from bridge.campaigns import folder as campaigns
from bridge.saves import removed, saved_games
from rules.public.words import Refused
from scenarios.library.naming import slug


def locate(name: str, campaign: bool) -> Path:
    if campaign:
        return campaigns.locate(name)
    path = saved_games.locate(name or "?")  # with no name it would be the latest
    if path not in saved_games.paths() and (problem := _why_no_game(path)):
        raise Refused(problem)
    return path


def _why_no_game(path: Path) -> str:
    return saved_games.describe(path).problem if path.is_file() else f"there is no saved game at {path}."


def rename(path: Path, name: str) -> Path:
    if path.suffix == campaigns.SUFFIX:
        from bridge.campaigns.keeping import Keeper

        keeper = Keeper(path)
        keeper.rename(name)
        return keeper.path
    if not (stem := slug(name)):
        raise Refused("a saved game's name needs a letter or a digit.")
    if (to := path.with_name(f"{stem}{saved_games.SUFFIX}")) != path and to.exists():
        raise Refused(f"there is already a saved game called {stem}. Choose another name.")
    _settle(path)
    saved_games.remember(removed.move(path, to))
    return to


def remove(path: Path) -> Path:
    _settle(path)
    return removed.remove(path)


def _settle(path: Path) -> None:
    """Opening a save plays back the journal of a write that was cut short, which would not follow it to a new name."""
    if path.suffix != campaigns.SUFFIX:
        saved_games.describe(path)
