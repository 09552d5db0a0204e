"""What a list says of each scenario: its kind, length and difficulty, and whether the group has won it."""

from bridge.saves import saved_games
from rules.public.game import result_of
from rules.public.words import PLAYERS
from scenarios.library.catalog import Entry


def won() -> set[str]:
    """The names of those that a kept game has won. A save's summary ends with its result."""
    games = map(saved_games.describe, saved_games.paths())
    return {each.scenario for each in games if each.summary.endswith(f", {result_of(PLAYERS)}")}


def facts(entry: Entry, wins: set[str]) -> list[str]:
    """Any may be empty."""
    length = f"{entry.minutes} min" if entry.minutes else ""
    return [entry.kind, length, entry.difficulty, "won" if entry.path.stem in wins else ""]
