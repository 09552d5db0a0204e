"""`list` and `check`."""

from pathlib import Path
from typing import Annotated

import typer

from rules.public.words import CONTROL


def say(line: str) -> None:
    print(CONTROL.sub(" ", line))


def list_all() -> None:
    """List the scenarios, campaigns and saved games."""
    from bridge import overview
    from bridge.campaigns import folder, listing
    from bridge.saves import saved_games
    from scenarios.library import catalog
    from scenarios.upkeep import checked_listing

    entries = checked_listing()
    width = max(len(entry.name) for entry in entries)
    say("Scenarios (bridgewatch play NAME):")
    wins = overview.won()
    for entry in entries:
        about = f"{entry.title}. {entry.summary} ({', '.join(filter(None, overview.facts(entry, wins)))})"
        say(f"  {entry.name:{width}}  {entry.problem or about}")
    if campaigns := [listing.describe(path) for path in folder.paths()]:
        say("Campaigns (bridgewatch play --campaign NAME):")
    for each in campaigns:
        say(f"  {each.path.stem}  {each.problem or f'{each.name}. Next: {each.card.next}'}")
    games = [saved_games.describe(path) for path in saved_games.paths()]
    say("Saved games (bridgewatch resume NAME):" if games else "No saved games yet.")
    for game in games:
        say(f"  {game.name}  {game.played:%Y-%m-%d %H:%M}  {game.problem or f'{game.title}, {game.summary}'}")
    say(f"Your own files are in {catalog.data_folder()}")


def check(file: Annotated[str, typer.Argument(help="A scenario, a library entry or house rules.")]) -> None:
    """Report every problem of a file."""
    from scenarios import checking

    problems = checking.check(file)
    for problem in problems:
        say(f"error: {problem}")
    if problems:
        raise typer.Exit(2)
    say(f"{file} has no problems.")


def pack(
    scenario: Annotated[str, typer.Argument(help="A scenario's name, or a file.")],
    output: Annotated[Path | None, typer.Option("--output", "-o", help="A new file to write it to.")] = None,
) -> None:
    """Write a scenario as one file, with all that it needs from your library."""
    from scenarios import packing
    from scenarios.library.catalog import typed_path

    say(f"Wrote {packing.pack(scenario, output and typed_path(output))}")
