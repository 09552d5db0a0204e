"""The GM's new total for a roll that has been made: the game goes back to that roll, and plays on from there."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from rules.actions import commands
from rules.actions.catalogue import ACTIONS
from rules.base.events import PLAYERS, Event, Rolled, Told
from rules.base.words import Refused
from rules.engine import codec, replay
from rules.engine.history import Position, Step, Store, logs_backwards
from rules.engine.replay import Outcome
from rules.state.library import Library

DROPPED = "`{}` no longer fits, and is dropped. Undo brings it back."


class Line(NamedTuple):
    """A line as it was first played."""

    text: str
    cue: str | None  # what it was a reply to, if that can still be told
    open: bool  # the players gave it


class Retold(NamedTuple):
    kept: list[str]
    dropped: list[Line]
    outcome: Outcome  # with the events of all that were kept


def override(store: Store, library: Library | None, total: int, who: str) -> tuple[Step, Outcome]:
    """The step that takes the place of all those since the last roll, or since the last one that `who` made."""
    roll, steps = _since_the_roll(store, who)
    base = steps[0].base
    start = replay.restore(store.step(base).position, library) if base >= 0 else _at(Position(store.step(0).origin))
    rulings = {serial: ruled for step in steps for serial, ruled in step.overrides.items()}
    lines = list(_as_played(_ruled(start, rulings), [line for step in steps for line in step.lines], library))
    was = _rolls([event for step in steps for event in step.events])
    rulings[roll.serial] = total
    notes = [Told("GM overrides {}'s {} with {}.", (roll.name, roll.total, total), "ruling", audience=roll.audience)]
    while True:
        kept, dropped, outcome = _retell(_ruled(start, rulings), lines, library)
        now = _rolls(outcome.events)
        # A later ruling stands only if its roll is still made. Otherwise its number would fall to some other roll.
        lapsed = [serial for serial in rulings if serial > roll.serial and now.get(serial) != was.get(serial)]
        if not lapsed:
            break
        first = min(lapsed)
        dropped_ruling = f"override {rulings.pop(first)} {was.get(first, ('',))[0]}".strip()
        notes.append(Told(DROPPED, (dropped_ruling,), "notice", audience="gm"))
    notes += [Told(DROPPED, (line.text,), "notice", audience="table" if line.open else "gm") for line in dropped]
    for note in notes:
        note.round, note.segment = outcome.world.round, outcome.world.segment
    outcome.events += notes
    return Step(base, tuple(kept), outcome.position, outcome.events, rulings), outcome


def _since_the_roll(store: Store, who: str) -> tuple[Rolled, list[Step]]:
    numbers = []
    for number, events in logs_backwards(store):
        numbers.append(number)
        if rolls := [each for each in events if isinstance(each, Rolled) and who in ("", each.who)]:
            return rolls[-1], [store.step(each) for each in reversed(numbers)]
    raise Refused(f"{who or 'nobody'} has made {'no' if who else 'a'} roll yet.")


def _rolls(events: Sequence[Event]) -> dict[int, tuple[str, str]]:
    return {each.serial: (each.who, each.deed) for each in events if isinstance(each, Rolled)}


def _at(position: Position) -> Outcome:
    return Outcome(position, codec.unpack_world(position.settled), [], None)


def _ruled(start: Outcome, rulings: dict[int, int]) -> Outcome:
    world = codec.unpack_world(start.position.settled)
    world.overrides |= rulings
    return replace(start, position=replace(start.position, settled=codec.pack_world(world)))


def _cue(outcome: Outcome) -> str:
    """What the next line is a reply to: a question, or somebody's turn."""
    return outcome.question.prompt if outcome.question else outcome.world.actor


def _is_ruling(line: str) -> bool:
    if line == replay.BEGIN or replay.is_answer(line):
        return False
    action = ACTIONS[commands.parse(line).name]
    return not action.uses_a_character and action.name != replay.ACCEPT


def _as_played(outcome: Outcome, lines: Sequence[str], library: Library | None) -> Iterator[Line]:
    on_track = True
    for line in lines:
        who = outcome.world.people.get(outcome.question.who if outcome.question else outcome.world.actor)
        by_players = on_track and who is not None and who.side == PLAYERS and not _is_ruling(line)
        yield Line(line, _cue(outcome) if on_track else None, by_players)
        try:
            outcome = replay.advance(outcome.position, line, library)
        except Refused:  # a rule or a library entry has changed since
            on_track = False


def _retell(outcome: Outcome, lines: Sequence[Line], library: Library | None) -> Retold:
    """An answer goes only to the question that it answered, and an action only to whoever took it."""
    kept: list[str] = []
    dropped: list[Line] = []
    events: list[Event] = []
    for line in lines:
        text = line.text
        if not _is_ruling(text):
            if line.cue != _cue(outcome):
                dropped.append(line)
                continue
        elif outcome.question and not commands.parse(text).later:
            text = f"{commands.LATER} {text}"
        try:
            outcome = replay.advance(outcome.position, text, library)
        except Refused:
            if not kept:
                raise
            dropped.append(line)
        else:
            kept.append(text)
            events += outcome.events
    return Retold(kept, dropped, replace(outcome, events=events))
