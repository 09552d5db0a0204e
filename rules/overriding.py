"""The GM's new total for a roll that has been made: the game goes back to that roll, and plays on from there."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from rules import codec, commands, replay
from rules.actions import ACTIONS
from rules.core.events import Event, Rolled, Told
from rules.core.words import Refused, counted
from rules.history import Position, Step, Store, logs_backwards
from rules.library import Library
from rules.replay import Outcome


class Retold(NamedTuple):
    lines: list[str]  # those that still fitted
    outcome: Outcome  # with the events of them all


def override(store: Store, library: Library | None, total: int, who: str) -> tuple[Step, Outcome]:
    """The step that takes the place of all those since the last roll, or since the last one that `who` made."""
    roll, steps = _since_the_roll(store, who)
    base = steps[0].base
    start = replay.restore(store.step(base).position, library) if base >= 0 else _at(Position(store.step(0).origin))
    lines = [line for step in steps for line in step.lines]
    rulings = {serial: ruled for step in steps for serial, ruled in step.overrides.items()}
    cues = list(_cues(_ruled(start, rulings), lines, library))
    was = _rolls([event for step in steps for event in step.events])
    rulings[roll.serial] = total
    while True:
        kept, outcome = _retell(_ruled(start, rulings), list(zip(lines, cues, strict=False)), library)
        now = _rolls(outcome.events)
        # A later ruling stands only if its roll is still made. Otherwise its number would fall to some other roll.
        lapsed = [serial for serial in rulings if serial > roll.serial and now.get(serial) != was.get(serial)]
        if not lapsed:
            break
        del rulings[min(lapsed)]
    dropped = len(lines) - len(kept)
    note = f" {counted(dropped, 'later line')} no longer fitted." if dropped else ""
    told = Told("GM overrides {}'s {} with {}.{}", (roll.name, roll.total, total, note), "ruling")
    told.audience, told.round, told.segment = roll.audience, outcome.world.round, outcome.world.segment
    outcome.events.append(told)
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


def _cues(outcome: Outcome, lines: Sequence[str], library: Library | None) -> Iterator[str]:
    for line in lines:
        yield _cue(outcome)
        try:
            outcome = replay.advance(outcome.position, line, library)
        except Refused:  # a rule or a library entry has changed since
            return


def _retell(outcome: Outcome, lines: Sequence[tuple[str, str]], library: Library | None) -> Retold:
    """An answer goes only to the question that it answered, and an action only to whoever took it."""
    kept: list[str] = []
    events: list[Event] = []
    for line, cue in lines:
        action = None if line == replay.BEGIN or replay.is_answer(line) else ACTIONS[commands.parse(line).name]
        if (action is None or action.uses_a_character or action.name == replay.ACCEPT) and cue != _cue(outcome):
            continue
        try:
            outcome = replay.advance(outcome.position, line, library)
        except Refused:
            if not kept:
                raise
            continue
        kept.append(line)
        events += outcome.events
    return Retold(kept, replace(outcome, events=events))
