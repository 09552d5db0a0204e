"""A game told as a story: what was read out, what was chosen and how each fight went, with no arithmetic."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from bridge.export.decision import ENDINGS
from rules.public.game import View
from rules.public.sheets import DRAW, INCAPACITATED, LEVELS
from rules.public.words import PLAYERS, Act, Deed, Event, Rolled, RoundBegan, SceneBegan, Told, Wounded, counted

type Scenes = Sequence[tuple[list[Event], View | None]]


@dataclass(slots=True)
class Passage:
    heading: str
    paragraphs: list[str]


def story_of(scenes: Scenes) -> list[Passage]:
    """A game with no scenes is one passage, with no heading."""
    passages = []
    for events, view in scenes:
        opening = events[0] if isinstance(events[0], SceneBegan) else None
        briefing = [" ".join(each.split()) for each in view.briefing.split("\n\n")] if view and not opening else []
        told = [*briefing, *_told(events, bool(opening and opening.talk)), _verdict(events, view)]
        heading = (opening.title or opening.heading) if opening else ""
        passages.append(Passage(heading, list(dict.fromkeys(filter(None, told)))))
    return passages


def _told(events: Sequence[Event], talk: bool) -> Iterator[str]:
    for event in events:
        match event:
            case Told(tone="story"):
                yield event.line.result
            case Rolled(success=bool(success)) if talk:
                yield f"{event.name} {event.deed}, and {'succeeds' if success else 'fails'}."
            case Deed() if event.act in ENDINGS:
                ending = ENDINGS[event.act].format(event)
                yield f"{ending[0].upper()}{ending[1:]}."
            case Deed(act=Act.TAKES_ACTION):
                yield f"{event.who} chooses {event.detail}."
            case Wounded() if event.side == PLAYERS and event.points and event.level in LEVELS[INCAPACITATED:]:
                yield f"{event.name} fell, {event.level}."


def _verdict(events: Sequence[Event], view: View | None) -> str:
    rounds = sum(isinstance(each, RoundBegan) for each in events)
    if not (view and view.winner and rounds) or (view.world.episode and view.world.episode.now.talk):
        return ""
    result = {PLAYERS: "We won", DRAW: "It was a draw"}.get(view.winner, "We lost")
    return f"{result}, after {counted(rounds, 'round')}."
