"""The captain's log as Markdown."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from bridge.export.chronicle import Chart, Chronicle, Entry, Saga
from bridge.export.story import Passage
from rules.public.words import CONTROL

BAR = 20  # cells
# Markup anywhere; what starts a list or a rule; and the marks that make a link or an emoji of bare words.
MARKUP = re.compile(r"[\\`*_\[\]<>&|~#$@]|^[-+=]|[.)](?<=\d.)(?= )|:(?=\S)|(?<=www)\.", re.IGNORECASE)
STRONG = ("notice", "ruling", "story")


def text(words: str) -> str:
    """One line that every Markdown reader shows as it is."""
    line = " ".join(CONTROL.sub(" ", words).split())
    return MARKUP.sub(lambda found: f"\\{found[0]}" if _is_live(found) else found[0], line)


def _is_live(found: re.Match[str]) -> bool:
    """A full stop after a number starts a list only where that number starts the line."""
    before = found.string[: found.start()]
    return found[0] not in ".)" or before.isdigit() or not before[-1].isdigit()


def _table(heads: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    return "\n".join(f"| {' | '.join(cells)} |" for cells in (heads, ["---"] * len(heads), *rows))


def _bar(value: int, top: int) -> str:
    filled = -(-value * BAR // top)
    return f"`{'█' * filled}{'░' * (BAR - filled)}` {value}"


def _chart(chart: Chart) -> Iterator[str]:
    yield f"### {text(chart.name)} ({text(', '.join(filter(None, (chart.side, chart.status))))})"
    yield f"{chart.caption}, as each round ended."
    top = chart.top
    rows = ((str(each.round or "start"), _bar(each.hull, top), _bar(each.shields, top)) for each in chart.points)
    yield _table(("Round", "Hull", "Shields") if chart.known else ("Round", "Hull lost", "Shields lost"), rows)
    yield from map(text, chart.remarks)


def _entry(entry: Entry) -> str:
    line = text(" ".join(entry.line))
    return f"- **{line}**" if entry.tone in STRONG else f"- {line}"


def _story(passages: Iterable[Passage]) -> Iterator[str]:
    for passage in passages:
        if passage.heading:
            yield f"### {text(passage.heading)}"
        yield from map(text, passage.paragraphs)


def _blocks(log: Chronicle) -> Iterator[str]:
    yield f"# {text(log.title)}"
    yield f"*{log.edition}.* **{text(log.outcome)}**"
    if log.decided:
        yield text(log.decided)
    if log.briefing:
        yield "\n>\n".join(f"> {text(paragraph)}" for paragraph in log.briefing)
    if log.story:
        yield "## The story"
        yield from _story(log.story)
    if log.objectives:
        yield "## Objectives"
        yield "\n".join(f"- **{state.capitalize()}:** {text(words)}" for words, state in log.objectives)
    if log.officers:
        yield "## Best moments"
        yield _table(("Officer", "Post", "Moment"), ([*map(text, officer)] for officer in log.officers))
    if log.charts:
        yield "## The ships"
        for chart in log.charts:
            yield from _chart(chart)
    if log.casualties:
        yield "## Wounds and stun taken"
        rounds = log.bloody_rounds
        yield _table(
            ("Who", "Side", *(f"Round {number}" for number in rounds), "After the last hit"),
            (
                (text(each.name), text(each.side), *(str(each.harm.get(number, "")) for number in rounds), each.level)
                for each in log.casualties
            ),
        )
    if log.notes:
        yield "## The GM's notes"
        yield "\n".join(f"- {text(note)}" for note in log.notes)
    for each in log.rounds:
        yield f"## {text(each.title)}"
        yield "\n".join(map(_entry, each.entries))


def render(log: Chronicle) -> str:
    return "\n\n".join(_blocks(log)) + "\n"


def render_saga(saga: Saga) -> str:
    blocks = [f"# {text(saga.title)}", "*Captain's log.*"]
    for title, passages in saga.stories:
        blocks += [f"## {text(title)}", *_story(passages)]
    blocks.append("## Service records")
    for name, lines in saga.records:
        blocks += [f"### {text(name)}", *map(text, lines)]
    for log in saga.rolls:
        rolls = _blocks(replace(log, title=f"The rolls: {log.title}", story=(), briefing=[]))
        blocks += [f"#{block}" if block.startswith("#") else block for block in rolls]
    return "\n\n".join(blocks) + "\n"
