"""What a captain's log says, in any format. It is made from one side's view and its events, and nothing else."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from bridge.export.decision import what_decided_it
from bridge.export.moments import best_moments
from bridge.export.story import Passage, story_of
from rules.public.game import Contact, View, damage_list, objectives, scans
from rules.public.sheets import ACTIVE, DRAW
from rules.public.words import (
    NEUTRAL,
    PLAYERS,
    Damaged,
    Event,
    Line,
    RoundBegan,
    SceneBegan,
    Tone,
    Wounded,
    counted,
    listed,
)


class Entry(NamedTuple):
    segment: int
    line: Line
    tone: Tone


@dataclass(slots=True)
class Round:
    title: str
    entries: list[Entry] = field(default_factory=list)


class Point(NamedTuple):
    """A ship as that round ended. Round 0 is the start."""

    round: int
    hull: int
    shields: int


@dataclass(slots=True)
class Chart:
    """A ship's hull and shield strength or, where those are secret, the damage that it was seen to take."""

    name: str
    side: str
    status: str
    known: bool
    points: list[Point]
    remarks: list[str]

    @property
    def caption(self) -> str:
        return "Hull and shield strength" if self.known else "Hull and shield points that we saw it lose"

    @property
    def top(self) -> int:
        return max(1, *(max(point.hull, point.shields) for point in self.points))


@dataclass(slots=True)
class Casualty:
    name: str
    side: str
    level: str = ""  # after the last hit that was seen
    harm: dict[int, int] = field(default_factory=dict)  # wounds and stun taken, by round


class Officer(NamedTuple):
    name: str
    post: str
    moment: str


@dataclass(slots=True)
class Chronicle:
    title: str
    edition: str
    briefing: list[str]  # paragraphs
    outcome: str
    tone: Tone
    decided: str
    objectives: list[tuple[str, str]]  # text and state
    officers: list[Officer]
    charts: list[Chart]
    casualties: list[Casualty]
    notes: Sequence[str]
    rounds: list[Round]
    story: Sequence[Passage] = ()  # of an episode

    @property
    def bloody_rounds(self) -> list[int]:
        return sorted({number for each in self.casualties for number in each.harm})


class Saga(NamedTuple):
    """A campaign's log."""

    title: str
    stories: list[tuple[str, list[Passage]]]
    records: list[tuple[str, list[str]]]
    rolls: list[Chronicle]


def gather(events: Sequence[Event], view: View) -> Chronicle:
    return Chronicle(
        view.title,
        _edition(view),
        [paragraph for paragraph in view.briefing.split("\n\n") if paragraph.strip()],
        *_outcome(view),
        what_decided_it(events) if view.winner else "",
        objectives(view),
        _officers(events, view),
        _charts(events, view),
        _casualties(events),
        view.notes,
        _rounds(events, view),
    )


def gather_scenes(chapters: Sequence[tuple[list[Event], View | None]], view: View) -> Chronicle:
    """An episode: each scene's text, choices and rounds in turn, and the ships of each fight."""
    events = [event for told, _ in chapters for event in told]
    parts, charts, goals = list[Round](), list[Chart](), list[tuple[str, str]]()
    for told, then in chapters:
        heading = told[0].line.result if isinstance(told[0], SceneBegan) else ""
        for part in _rounds(told[1:], view, heading):
            parts.append(part if part.title == heading else replace(part, title=f"{heading}, {part.title.lower()}"))
        goals += objectives(then) if then else []
        if then and any(isinstance(each, RoundBegan) for each in told):
            charts += [replace(each, name=f"{each.name} · {heading}") for each in _charts(told, then)]
    scenes = counted(len(chapters), "scene")
    outcome: tuple[str, Tone] = f"The episode goes on, in scene {len(chapters)}.", "notice"
    if view.world.is_over:
        won = view.winner == PLAYERS
        outcome = (f"Won, in {scenes}.", "good") if won else (f"Lost, after {scenes}.", "bad")
    edition, casualties = _edition(view), _casualties(events)
    officers, story = _officers(events, view), story_of(chapters)
    return Chronicle(
        view.title, edition, [], *outcome, "", goals, officers, charts, casualties, view.notes, parts, story
    )


def _edition(view: View) -> str:
    return "Captain's log, with the GM's secrets" if view.gm else "Captain's log"


def _outcome(view: View) -> tuple[str, Tone]:
    rounds = counted(max(1, view.round), "round")
    if not view.winner:
        return f"The fight goes on, in round {max(1, view.round)}.", "notice"
    if view.winner == DRAW:
        return f"A draw, after {rounds}.", "notice"
    if view.winner == PLAYERS:
        return f"Victory, in {rounds}.", "good"
    return f"Defeat, in {rounds}.{f' The winning side: {view.winner}.' * (view.winner != NEUTRAL)}", "bad"


def _officers(events: Sequence[Event], view: View) -> list[Officer]:
    crew = [each for each in view.crew if each.side == PLAYERS and not each.relieves]
    officers = []
    for person, (name, moment) in zip(crew, best_moments(events, view), strict=True):
        post = listed([station.capitalize() for station in person.stations]) or "Away team"
        officers.append(Officer(name, f"{post}, played by {person.player}" if person.player else post, moment))
    return officers


def _rounds(events: Sequence[Event], view: View, opening: str = "Taking stations") -> list[Round]:
    rounds = [Round(opening)]
    for event in events:
        if isinstance(event, RoundBegan):
            rounds.append(Round(event.line.result))
        elif event.in_log:
            rounds[-1].entries.append(Entry(event.segment, event.line, event.tone))
    return [each for each in rounds if each.entries]


def _charts(events: Sequence[Event], view: View) -> list[Chart]:
    """Ours first. Of an object that nothing happened to there is nothing to draw."""
    marks = [each for each in events if isinstance(each, RoundBegan | Damaged)]
    struck = {ship for each in marks if isinstance(each, Damaged) for ship in (each.ship, each.screen)}
    return [
        Chart(
            ship.name,
            ship.side,
            "" if ship.status == ACTIVE else ship.status,
            view.knows(ship.side),
            _points(marks, view, ship.id),
            _remarks(view, ship),
        )
        for ship in sorted(view.contacts, key=lambda ship: ship.side != PLAYERS)
        if ship.side == PLAYERS or ship.officers or ship.id in struck or ship.status != ACTIVE
    ]


def _points(marks: Sequence[RoundBegan | Damaged], view: View, ship: str) -> list[Point]:
    own = view.own_ship(ship)
    points = []
    hull_seen = shields_seen = 0
    for mark in marks:
        if isinstance(mark, Damaged):
            hull_seen += mark.rolled - mark.shields if mark.ship == ship else 0
            shields_seen += mark.shields if mark.screen == ship else 0
        elif ship in mark.standing:
            points.append(Point(mark.round - 1, *(mark.standing[ship] if own else (hull_seen, shields_seen))))
    return [*points, Point(view.round, *((own.hull, own.shields) if own else (hull_seen, shields_seen)))]


def _remarks(view: View, ship: Contact) -> list[str]:
    if own := view.own_ship(ship.id):
        damage = damage_list(own.damage)
        state = [f"Hull {own.hull} of {own.max_hull}", f"shields {own.shields} of {own.max_shields}", *damage]
        return [f"{', '.join(state)}.", *[f"Note: {own.note}"] * bool(view.gm and own.note)]
    readings = [f"{text} (round {reading.round})" for _, text, reading in scans.dossier(view.readings(ship.id))]
    return [f"Last readings: {'; '.join(readings)}." if readings else "Never scanned."]


def _casualties(events: Sequence[Event]) -> list[Casualty]:
    hurt: dict[str, Casualty] = {}
    for hit in events:
        if isinstance(hit, Wounded) and hit.points:
            casualty = hurt.setdefault(hit.person, Casualty(hit.name, hit.side))
            casualty.level = hit.level
            casualty.harm[hit.round] = casualty.harm.get(hit.round, 0) + hit.points
    return sorted(hurt.values(), key=lambda each: each.side != PLAYERS)
