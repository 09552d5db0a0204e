"""`python -m tests.rulebook` writes docs/rules.md from the definitions of the actions."""

from pathlib import Path
from textwrap import fill

from rules.actions import help as rulebook
from rules.actions.catalogue import actions_at
from rules.base.orders import Station
from rules.state.tables import Tables

PAGE = Path(__file__).parent.parent / "docs" / "rules.md"
OPENING = f"""# The rules

Each statement carries its origin: {rulebook.MARKS} `?` in the screens and `help` in line mode show the same text, with
your [house rules](scenarios.md#house-rules) in place of the added numbers.

This page is made from the game's own definitions, by `uv run python -m tests.rulebook`."""
HEADINGS = {Station.AWAY: "Away team", Station.ANYONE: "Anyone", Station.TABLE: "The table", Station.GM: "The GM"}


def _paragraphs():
    tables = Tables()
    yield from OPENING.split("\n\n")
    yield "## Basics"
    for name, (title, _) in rulebook.TOPICS.items():
        yield f"### {title}"
        yield rulebook.topic_text(name, tables)
    for station in Station:
        yield f"## {HEADINGS.get(station, station.capitalize())}"
        for action in actions_at(station):
            yield f"### {action.heading} [{action.origin}]"
            notes = {
                f"Key `{action.key.upper()}`.": action.key.strip(),
                "It does not end the turn.": action.free,
                "It is off unless the scenario lists it in `extras`.": action.extra,
            }
            yield " ".join([f"`{action.usage}`.", *(note for note, holds in notes.items() if holds)])
            yield rulebook.rule_of(action, tables)


def text():
    """A line never starts with a sign that Markdown would take for a list."""
    lines = (fill(each.replace(" + ", "\0+ "), 120, break_on_hyphens=False) for each in _paragraphs())
    return "\n\n".join(lines).replace("\0", " ") + "\n"


if __name__ == "__main__":
    PAGE.write_text(text(), encoding="utf-8")
