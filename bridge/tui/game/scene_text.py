"""What has been told in the scene being played, with the choice that led to it."""

from collections.abc import Iterator
from itertools import takewhile
from typing import NamedTuple

from bridge.tui.game.session import Session
from bridge.tui.kit.text import Line, wrap
from rules.public.game import as_seen
from rules.public.steps import logs_backwards
from rules.public.words import Act, Deed, Event, Rolled, SceneBegan, Told


class Telling(NamedTuple):
    lead_in: list[Event]
    since: list[Event]  # after the scene's own text


def _is_told(event: Event) -> bool:
    if isinstance(event, Deed):
        return event.act is Act.TAKES_ACTION
    return isinstance(event, Rolled) or (isinstance(event, Told) and event.tone == "story")


def _lead_in(before: list[Event]) -> list[Event]:
    """From the last turn of the step that changed the scene, or from the last scene that it passed through."""
    back = takewhile(lambda each: not (isinstance(each, Deed) and each.act is Act.TURN), reversed(before))
    return list(filter(_is_told, reversed(list(back))))


def _telling(session: Session) -> Telling:
    since: list[Event] = []
    for _, logged in logs_backwards(session.game.store):
        events = list(as_seen(logged, gm=False))
        starts = [(index, each) for index, each in enumerate(events) if isinstance(each, SceneBegan)]
        if starts:
            index, began = starts[-1]
            own = 0 if began.resumed or not session.view.briefing else session.view.briefing.count("\n\n") + 1
            return Telling(_lead_in(events[:index]), [*filter(_is_told, [*events[index + 1 + own :], *since])])
        since[:0] = events
    return Telling([], [])


def _lines(event: Event, width: int) -> list[Line]:
    ink = "story" if isinstance(event, Told) else event.tone if event.tone in ("good", "bad") else "dim"
    return [[(line, ink)] for line in wrap(event.text(gm=False), width)]


def _spaced(events: list[Event], width: int) -> Iterator[Line]:
    """What is narrated stays with the roll before it."""
    for index, event in enumerate(events):
        if index and isinstance(events[index - 1], Told):
            yield []
        yield from _lines(event, width)


def scene_lines(session: Session, width: int, so_far: bool = True) -> list[Line]:
    """Without `so_far`, only up to the scene's start."""
    lead_in, since = session.memo("telling", lambda: _telling(session))
    own: list[Line] = [[(line, "text")] if line else [] for line in wrap(session.view.briefing, width)]
    parts = ([*_spaced(lead_in, width)], own if any(own) else [], [*_spaced(since, width)] if so_far else [])
    return [line for part in parts if part for line in (*part, [])][:-1]


def has_moved_on(session: Session) -> bool:
    return bool(session.memo("telling", lambda: _telling(session)).since)
