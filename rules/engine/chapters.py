"""A game's record, cut where each of its scenes begins."""

from collections.abc import Iterator
from typing import NamedTuple

from rules.base.events import Event, SceneBegan
from rules.engine.history import Store, logs_backwards


class Chapter(NamedTuple):
    events: list[Event]
    step: int | None  # the last that ended in it. None if play went straight through


def chapters_backwards(store: Store) -> Iterator[Chapter]:
    """The present one first. A game with no scenes is one chapter."""
    events: list[Event] = []
    step: int | None = store.cursor
    for number, logged in logs_backwards(store):
        step = number if step is None else step
        for event in reversed(logged):
            events.append(event)
            if isinstance(event, SceneBegan):
                yield Chapter(events[::-1], step)
                events, step = [], None
    if events:
        yield Chapter(events[::-1], step)
