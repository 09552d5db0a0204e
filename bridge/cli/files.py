"""`list` and `check`."""

from typing import Annotated

import typer

from rules.base.words import CONTROL


def _say(line: str) -> None:
    print(CONTROL.sub(" ", line))


def list_all() -> None:
    """List the scenarios and saved games."""
    from bridge.saves import saved_games
    from scenarios.library import catalog
    from scenarios.upkeep import checked_listing

    entries = checked_listing()
    width = max(len(entry.name) for entry in entries)
    _say("Scenarios (bridgewatch play NAME):")
    for entry in entries:
        _say(f"  {entry.name:{width}}  {entry.problem or f'{entry.title}. {entry.summary}'}")
    games = [saved_games.describe(path) for path in saved_games.paths()]
    _say("Saved games (bridgewatch resume NAME):" if games else "No saved games yet.")
    for game in games:
        _say(f"  {game.name}  {game.played:%Y-%m-%d %H:%M}  {game.problem or f'{game.title}, {game.summary}'}")
    _say(f"Your own files are in {catalog.data_folder()}")


def check(file: Annotated[str, typer.Argument(help="A scenario, a library entry or house rules.")]) -> None:
    """Report every problem of a file."""
    from scenarios import checking

    problems = checking.check(file)
    for problem in problems:
        _say(f"error: {problem}")
    if problems:
        raise typer.Exit(2)
    _say(f"{file} has no problems.")
